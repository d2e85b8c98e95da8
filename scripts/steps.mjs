// The steps that the npm scripts share.
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, tool } from './setup/shell.mjs';

export const CLI = join(ROOT, 'out', 'cli', 'camelback.js');

export function buildCli() {
  run([...tool('vite'), 'build', '--config', 'vite.cli.config.ts', '--logLevel', 'warn']);
  chmodSync(CLI, 0o755);
}

export function buildApp() {
  run([...tool('electron-vite'), 'build', '--logLevel', 'warn']);
}

/** @param {import('./setup/electron.mjs').Electron} electron */
export function packageApp({ dist, version }) {
  run([
    ...tool('electron-builder'),
    '--dir',
    '--publish=never',
    `-c.electronDist=${dist}`,
    `-c.electronVersion=${version}`,
  ]);
}
