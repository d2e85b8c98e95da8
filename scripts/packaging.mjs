import { run, tool } from './setup/shell.mjs';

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
