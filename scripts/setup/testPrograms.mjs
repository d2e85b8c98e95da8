// The programs that the tests run, besides Node and Electron.
import { existsSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { outputOf, SetupError } from './shell.mjs';
import { ensureSystemPackages } from './systemPackages.mjs';

/**
 * @typedef {object} Browser
 * @property {string} label
 * @property {string} setting The environment variable that names it.
 * @property {string} debianPackage
 * @property {string[]} commands
 * @property {string[]} macOs Under an Applications folder.
 * @property {string[]} windows Under Program Files, or a user's own folder of programs.
 */

/** @type {Browser} */
export const CHROMIUM = {
  label: 'Chromium, Chrome or Edge',
  setting: 'CAMELBACK_CHROMIUM',
  debianPackage: 'chromium',
  commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'microsoft-edge'],
  macOs: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((name) => `${name}.app/Contents/MacOS/${name}`),
  windows: [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ],
};

/** @type {Browser} */
export const FIREFOX = {
  label: 'Firefox',
  setting: 'CAMELBACK_FIREFOX',
  debianPackage: 'firefox-esr',
  commands: ['firefox-esr', 'firefox'],
  macOs: ['Firefox.app/Contents/MacOS/firefox'],
  windows: ['Mozilla Firefox/firefox.exe'],
};

/**
 * The one that its setting names, or else the first on the path or where this system's installers put it.
 * @param {Browser} browser
 * @param {Pick<NodeJS.Process, 'platform' | 'env'>} [system]
 * @param {(path: string) => boolean} [exists]
 */
export function findBrowser(browser, { platform, env } = process, exists = existsSync) {
  const { join, delimiter } = platform === 'win32' ? win32 : posix;
  /** @type {(folders: (string | undefined)[], names: string[]) => string[]} */
  const within = (folders, names) =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
  const commands = browser.commands.map((name) => (platform === 'win32' ? `${name}.exe` : name));
  const places = within((env.PATH ?? '').split(delimiter), commands);
  if (platform === 'darwin')
    places.push(...within(['/Applications', env.HOME && join(env.HOME, 'Applications')], browser.macOs));
  if (platform === 'win32')
    places.push(...within([env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA], browser.windows));
  return env[browser.setting] || places.find((path) => exists(path));
}

/** @param {Browser} browser */
export function ensureBrowser(browser) {
  if (!findBrowser(browser)) ensureSystemPackages([browser.debianPackage]);
  const path = findBrowser(browser);
  if (!path) throw new SetupError(`The tests need ${browser.label}. Install it, or name it in ${browser.setting}.`);
  if (!existsSync(path)) throw new SetupError(`${browser.setting} names ${path}, which does not exist.`);
}

export function ensureGit() {
  const isPresent = () => outputOf(['git', '--version']) !== null;
  if (!isPresent()) ensureSystemPackages(['git']);
  if (!isPresent()) throw new SetupError('The tests need Git. Put it on PATH.');
}
