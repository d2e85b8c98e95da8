// The libraries and programs that Electron and the tests need from Linux, by their Debian names.
import { IS_ROOT, outputOf, run, SetupError } from './shell.mjs';

export const ELECTRON_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libgl1-mesa-dri'];
export const VIRTUAL_DISPLAY_PACKAGES = ['xvfb', 'xauth'];

export const IS_DEBIAN = process.platform === 'linux' && outputOf(['dpkg-query', '--version']) !== null;

let hasUpdatedLists = false;

export function updatePackageLists() {
  if (IS_ROOT && !hasUpdatedLists) run(['apt-get', 'update', '-qq']);
  hasUpdatedLists = true;
}

/** @param {string} name */
const isInstalled = (name) => outputOf(['dpkg-query', '--status', name])?.includes('Status: install ok installed');

/**
 * Debian 13 renamed some libraries when their time type grew to 64 bits.
 * @param {string} name
 */
const currentName = (name) => (outputOf(['apt-cache', 'madison', `${name}t64`]) ? `${name}t64` : name);

/**
 * Installs what is missing when running as root on Debian. Otherwise it names it, in a line to paste.
 * @param {string[]} names
 */
export function ensureSystemPackages(names) {
  if (!IS_DEBIAN) return;
  const missing = names.filter((name) => !isInstalled(name) && !isInstalled(`${name}t64`));
  if (missing.length === 0) return;
  updatePackageLists();
  const install = ['apt-get', 'install', '-y', '--no-install-recommends', ...missing.map(currentName)];
  if (!IS_ROOT)
    throw new SetupError(`Some system packages are missing. Install them with:\n\n  sudo ${install.join(' ')}\n`);
  console.log(`Installing ${missing.join(', ')}…`);
  run(install, { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, stdio: ['ignore', 'ignore', 'inherit'] });
}

/**
 * On other Linux systems package names are unknown, so this names the libraries instead.
 * @param {string} executable
 */
export function checkLibraries(executable) {
  if (process.platform !== 'linux') return;
  const missing = [...(outputOf(['ldd', executable]) ?? '').matchAll(/(\S+) => not found/g)].map((match) => match[1]);
  if (missing.length > 0)
    throw new SetupError(
      `Electron needs these libraries. Install the packages that hold them:\n\n  ${missing.join(' ')}\n`,
    );
}
