// The programs that the tests run, besides Node and Electron.
import { existsSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { outputOf, SetupError } from './shell.mjs';
import { ensureSystemPackages } from './systemPackages.mjs';

/**
 * @typedef {object} Program
 * @property {string} label
 * @property {string} setting The environment variable that names it.
 * @property {string} debianPackage
 * @property {string[]} commands
 * @property {string[]} macOs Under an Applications folder.
 * @property {string[]} windows Under Program Files, or a user's own folder of programs.
 */

/** @type {Program} */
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

/** @type {Program} */
export const FIREFOX = {
  label: 'Firefox',
  setting: 'CAMELBACK_FIREFOX',
  debianPackage: 'firefox-esr',
  commands: ['firefox-esr', 'firefox'],
  macOs: ['Firefox.app/Contents/MacOS/firefox'],
  windows: ['Mozilla Firefox/firefox.exe'],
};

/** @type {Program} */
export const CALCULIX = {
  label: 'CalculiX',
  setting: 'CAMELBACK_CCX',
  debianPackage: 'calculix-ccx',
  commands: ['ccx'],
  macOs: [],
  windows: [],
};

/**
 * The one that its setting names, or else the first on the path or where this system's installers put it.
 * @param {Program} program
 * @param {Pick<NodeJS.Process, 'platform' | 'env'>} [system]
 * @param {(path: string) => boolean} [exists]
 */
export function findProgram(program, { platform, env } = process, exists = existsSync) {
  const { join, delimiter } = platform === 'win32' ? win32 : posix;
  /** @type {(folders: (string | undefined)[], names: string[]) => string[]} */
  const within = (folders, names) =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
  const commands = program.commands.map((name) => (platform === 'win32' ? `${name}.exe` : name));
  const places = within((env.PATH ?? '').split(delimiter), commands);
  if (platform === 'darwin')
    places.push(...within(['/Applications', env.HOME && join(env.HOME, 'Applications')], program.macOs));
  if (platform === 'win32')
    places.push(...within([env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA], program.windows));
  return env[program.setting] || places.find((path) => exists(path));
}

/** @param {Program} program */
export function ensureProgram(program) {
  if (!findProgram(program)) ensureSystemPackages([program.debianPackage]);
  const path = findProgram(program);
  if (!path) throw new SetupError(`The tests need ${program.label}. Install it, or name it in ${program.setting}.`);
  if (!existsSync(path)) throw new SetupError(`${program.setting} names ${path}, which does not exist.`);
}

export function ensureGit() {
  const isPresent = () => outputOf(['git', '--version']) !== null;
  if (!isPresent()) ensureSystemPackages(['git']);
  if (!isPresent()) throw new SetupError('The tests need Git. Put it on PATH.');
}
