import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { checkNodeVersion } from './nodeVersion.mjs';
import { ROOT, run } from './shell.mjs';

const STAMP = join(ROOT, 'node_modules', '.camelback-install');

/** Whether this process was started by the install that `ensureDependencies` runs. */
export const IS_OWN_INSTALL = process.env.CAMELBACK_OWN_INSTALL === '1';

/**
 * What an install depends on. npm chooses among optional packages by the version of Node and by the system.
 * @param {{ version: string, platform: string, arch: string }} [node]
 */
export function installStamp({ version, platform, arch } = process) {
  const lockHash = createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
  return `${lockHash} ${version} ${platform} ${arch}`;
}

/** Spares `ensureDependencies` a second install, when npm has just put the build tools here itself. */
export function acceptInstalledPackages() {
  const { npm_command: command, npm_config_local_prefix: project = '', npm_config_global: isGlobal } = process.env;
  const hasInstalledHere = ['ci', 'install'].includes(command ?? '') && !isGlobal && relative(project, ROOT) === '';
  if (hasInstalledHere && existsSync(join(ROOT, 'node_modules', 'electron-vite'))) writeFileSync(STAMP, installStamp());
}

/** Installs the packages if they are missing, or were installed from another lock file or by another Node. */
export function ensureDependencies() {
  checkNodeVersion(process.versions.node);
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === installStamp()) return;
  console.error('Installing packages…');
  // Under `prepare`, the environment has the settings of the npm that runs it, such as --global and --dry-run.
  const here = ['--prefix=.', '--global=false', '--location=project', '--dry-run=false'];
  const whole = ['--include=dev', '--include=optional'];
  run(['npm', 'ci', ...here, ...whole, '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'], {
    shell: process.platform === 'win32',
    env: { ...process.env, CAMELBACK_OWN_INSTALL: '1' },
    // `npm pack` prints its tarball's name on standard output, which scripts read.
    stdio: ['inherit', process.stderr, 'inherit'],
  });
  writeFileSync(STAMP, installStamp());
}
