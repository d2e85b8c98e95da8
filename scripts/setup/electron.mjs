import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assembleFallbackElectron, FALLBACK_PACKAGES } from './fallbackElectron.mjs';
import { outputOf, ROOT, tool } from './shell.mjs';
import { checkLibraries, ELECTRON_PACKAGES, ensureSystemPackages } from './systemPackages.mjs';

const PACKAGE = join(ROOT, 'node_modules', 'electron');
const FALLBACK = join(ROOT, '.cache', 'electron');
const DOWNLOAD_TIMEOUT_MS = 240_000;

/** @typedef {{ dist: string, executable: string, version: string }} Electron */

/**
 * @param {string} dist
 * @param {string} [executableName]
 * @returns {Electron | null}
 */
function electronIn(dist, executableName = 'electron') {
  const executable = join(dist, executableName);
  if (!existsSync(executable)) return null;
  return { dist, executable, version: readFileSync(join(dist, 'version'), 'utf8').trim().replace(/^v/, '') };
}

function downloaded() {
  const pathFile = join(PACKAGE, 'path.txt');
  return existsSync(pathFile) ? electronIn(join(PACKAGE, 'dist'), readFileSync(pathFile, 'utf8')) : null;
}

function download() {
  console.log('Downloading Electron…');
  outputOf(tool('electron', 'install-electron'), { timeout: DOWNLOAD_TIMEOUT_MS });
  return downloaded();
}

function assemble() {
  console.log('The download failed. Assembling Electron from conda-forge and Debian instead…');
  assembleFallbackElectron(FALLBACK);
  return /** @type {Electron} */ (electronIn(FALLBACK));
}

/** An Electron that runs on this machine: one that is named or already here, the usual download, or the fallback. */
export function ensureElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const electron =
    (override && electronIn(override)) || downloaded() || electronIn(FALLBACK) || download() || assemble();
  ensureSystemPackages(electron.dist === FALLBACK ? [...ELECTRON_PACKAGES, ...FALLBACK_PACKAGES] : ELECTRON_PACKAGES);
  checkLibraries(electron.executable);
  return electron;
}
