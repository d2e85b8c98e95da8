import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, SetupError } from './shell.mjs';

const STAMP = join(ROOT, 'node_modules', '.camelback-lock-hash');

function checkNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new SetupError(`Camelback needs Node 20.19 or later. This is Node ${process.versions.node}.`);
  }
}

/** Installs the packages if they are missing, or were installed from another lock file. */
export function ensureDependencies() {
  checkNodeVersion();
  const lockHash = createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lockHash) return;
  console.log('Installing packages…');
  run(['npm', 'ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], {
    shell: process.platform === 'win32',
  });
  writeFileSync(STAMP, lockHash);
}
