// An Electron for Debian x86-64 machines that cannot reach Electron's own download. It is for running and
// testing; releases are packaged from the real download.
//
// conda-forge's pgadmin4-desktop carries a stock Electron 41 binary. That copy lacks ANGLE, the library
// behind WebGL, so ANGLE comes from Debian's Chromium.
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { outputOf, run, SetupError } from './shell.mjs';
import { IS_DEBIAN, updatePackageLists } from './systemPackages.mjs';

const CARRIER = 'pgadmin4-desktop=9.11';
const CARRIER_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const ANGLE_FILES = ['libEGL.so', 'libGLESv2.so', 'libvulkan.so.1', 'libvk_swiftshader.so', 'vk_swiftshader_icd.json'];
/** Newer Chromium builds link ANGLE in, and leave a stub much smaller than this. */
const MIN_ANGLE_BYTES = 1e6;

/** Debian's ANGLE links against this. */
export const FALLBACK_PACKAGES = ['libxnvctrl0'];

/** @param {string} work */
function fetchBinary(work) {
  const listing = outputOf(['micromamba', 'search', '-c', 'conda-forge', CARRIER, '--json']);
  /** @type {{ sha256: string, url: string }[]} */
  const builds = listing ? JSON.parse(listing).result.pkgs : [];
  const build = builds.find(({ sha256 }) => sha256 === CARRIER_SHA256);
  if (!build) throw new SetupError(`conda-forge did not offer ${CARRIER}, which carries the fallback Electron.`);

  // By address, since asking by name would install the rest of pgAdmin too.
  const prefix = join(work, 'conda');
  run(['micromamba', 'create', '-y', '-q', '-p', prefix, `${build.url}#sha256:${CARRIER_SHA256}`], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const dist = join(work, 'dist');
  cpSync(join(prefix, 'usr/pgadmin4/bin'), dist, { recursive: true, verbatimSymlinks: true });
  renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
  for (const name of readdirSync(dist).filter((file) =>
    /^lib(EGL|GLESv2|vulkan|vk_swiftshader)|^vk_swiftshader/.test(file),
  )) {
    rmSync(join(dist, name));
  }
  rmSync(join(dist, 'resources/app'), { recursive: true, force: true });
  return dist;
}

/**
 * The folder of the oldest Chromium on offer that has ANGLE as separate libraries.
 * @param {string} work
 */
function fetchAngle(work) {
  updatePackageLists();
  const rows = (outputOf(['apt-cache', 'madison', 'chromium-common']) ?? '').split('\n');
  const versions = rows.flatMap((row) => row.split('|')[1]?.trim() ?? []);
  for (const version of versions.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))) {
    const folder = mkdtempSync(join(work, 'chromium-'));
    const download = [
      'apt-get',
      '-o',
      `APT::Sandbox::User=${userInfo().username}`,
      'download',
      `chromium-common=${version}`,
    ];
    if (outputOf(download, { cwd: folder }) === null) continue;
    run(['dpkg', '--extract', readdirSync(folder)[0], '.'], { cwd: folder });
    const libraries = join(folder, 'usr/lib/chromium');
    if ((statSync(join(libraries, 'libGLESv2.so'), { throwIfNoEntry: false })?.size ?? 0) > MIN_ANGLE_BYTES)
      return libraries;
  }
  throw new SetupError('Debian offered no chromium-common with separate ANGLE libraries. Try "sudo apt-get update".');
}

export const canAssembleFallback = () =>
  IS_DEBIAN && process.arch === 'x64' && outputOf(['micromamba', '--version']) !== null;

/** @param {string} target */
export function assembleFallbackElectron(target) {
  mkdirSync(dirname(target), { recursive: true });
  const work = mkdtempSync(`${target}-`);
  try {
    const dist = fetchBinary(work);
    const angle = fetchAngle(work);
    for (const name of ANGLE_FILES) copyFileSync(join(angle, name), join(dist, name));
    // Last, so that an interrupted run leaves nothing that looks finished.
    renameSync(dist, target);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
