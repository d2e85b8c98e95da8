import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { downloadAdvice, downloadElectron, downloadedTo, executableIn } from '../../cli/open/electronDownload.mjs';
import { assembleFallbackElectron, canAssembleFallback, FALLBACK_PACKAGES } from './fallbackElectron.mjs';
import { ROOT, SetupError } from './shell.mjs';
import { checkLibraries, ELECTRON_PACKAGES, ensureSystemPackages } from './systemPackages.mjs';

const PACKAGE = join(ROOT, 'node_modules', 'electron');
const FALLBACK = join(ROOT, '.cache', 'electron');

/** @typedef {{ dist: string, executable: string, version: string }} Electron */

/**
 * @param {string} dist
 * @returns {Electron | null}
 */
function electronIn(dist) {
  const executable = executableIn(dist);
  if (!executable) return null;
  return { dist, executable, version: readFileSync(join(dist, 'version'), 'utf8').trim().replace(/^v/, '') };
}

const downloaded = () => (downloadedTo(PACKAGE) ? electronIn(join(PACKAGE, 'dist')) : null);

async function fetchElectron() {
  console.log('Downloading Electron…');
  const failure = await downloadElectron(PACKAGE);
  if (failure) {
    const complaint = `Electron could not be downloaded: ${failure}.`;
    if (!canAssembleFallback()) throw new SetupError(`${complaint}\n${downloadAdvice()}`);
    console.log(`${complaint} Assembling it from conda-forge and Debian instead…`);
    assembleFallbackElectron(FALLBACK);
  }
  return /** @type {Electron} */ (downloaded() ?? electronIn(FALLBACK));
}

/** An Electron that runs on this machine: one that is named or already here, the usual download, or the fallback. */
export async function ensureElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const electron =
    (override && electronIn(override)) || downloaded() || electronIn(FALLBACK) || (await fetchElectron());
  ensureSystemPackages(electron.dist === FALLBACK ? [...ELECTRON_PACKAGES, ...FALLBACK_PACKAGES] : ELECTRON_PACKAGES);
  checkLibraries(electron.executable);
  return electron;
}
