// The programs that the tests run, besides Node and Electron.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { outputOf, SetupError } from './shell.mjs';
import { ensureSystemPackages } from './systemPackages.mjs';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** The one that `CAMELBACK_CHROMIUM` names, or else the first on the path. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = CHROMIUM_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CAMELBACK_CHROMIUM || onPath.find((path) => existsSync(path));
}

export function ensureChromium() {
  if (!findChromium()) ensureSystemPackages(['chromium']);
  if (!findChromium())
    throw new SetupError('The tests need Chromium or Chrome. Put it on PATH, or name it in CAMELBACK_CHROMIUM.');
}

export function ensureGit() {
  const isPresent = () => outputOf(['git', '--version']) !== null;
  if (!isPresent()) ensureSystemPackages(['git']);
  if (!isPresent()) throw new SetupError('The tests need Git. Put it on PATH.');
}
