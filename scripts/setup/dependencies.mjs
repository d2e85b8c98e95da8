import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT, run, SetupError } from './shell.mjs';

const STAMP = join(ROOT, 'node_modules', '.camelback-lock-hash');

/** Whether this process was started by the install that `ensureDependencies` runs. */
export const IS_OWN_INSTALL = process.env.CAMELBACK_OWN_INSTALL === '1';

function checkNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new SetupError(`Camelback needs Node 20.19 or later. This is Node ${process.versions.node}.`);
  }
}

function lockHash() {
  return createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
}

/** Spares `ensureDependencies` a second install, when npm has just put the build tools here itself. */
export function acceptInstalledPackages() {
  const { npm_command: command, npm_config_local_prefix: project = '', npm_config_global: isGlobal } = process.env;
  const hasInstalledHere = ['ci', 'install'].includes(command ?? '') && !isGlobal && relative(project, ROOT) === '';
  if (hasInstalledHere && existsSync(join(ROOT, 'node_modules', 'electron-vite'))) writeFileSync(STAMP, lockHash());
}

/** Installs the packages if they are missing, or were installed from another lock file. */
export function ensureDependencies() {
  checkNodeVersion();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lockHash()) return;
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
  writeFileSync(STAMP, lockHash());
}
