// Electron's package holds only a script that fetches the real thing. This runs it, for `camelback open` and for the
// npm scripts. It is JavaScript because those need it before anything is built.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CHECK_EVERY_S = 1;
/** A firewall may swallow the download instead of refusing it. A slow one is waited for, as long as it moves. */
const STALL_S = 30;
/** A log, unlike a terminal, cannot rewrite its last line. */
const LOG_EVERY_MB = 10;
/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };

/** @param {string} dist */
export function executableIn(dist) {
  const path = join(dist, EXECUTABLES[process.platform] ?? 'electron');
  return existsSync(path) ? path : null;
}

/**
 * The script writes `path.txt` last, so a package without it may be half unpacked.
 * @param {string} packageFolder
 */
export function downloadedTo(packageFolder) {
  return existsSync(join(packageFolder, 'path.txt')) ? executableIn(join(packageFolder, 'dist')) : null;
}

/** @param {string} folder */
function bytesUnder(folder) {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  } catch {
    // It is not there yet, or a file moved as it was being counted.
    return 0;
  }
}

/** The script heeds a proxy only when told to, and knows nothing of one that is set in npm. */
function proxySettings() {
  const { env } = process;
  const proxy = env.https_proxy || env.HTTPS_PROXY || env.npm_config_https_proxy || env.npm_config_proxy;
  if (!proxy && !env.http_proxy && !env.HTTP_PROXY) return {};
  // With no scheme, which curl and npm allow, the script would go round the proxy in silence.
  const address = proxy && (proxy.includes('://') ? proxy : `http://${proxy}`);
  return { ELECTRON_GET_USE_PROXY: 'true', ...(address && { https_proxy: address, HTTPS_PROXY: address }) };
}

/** Shows the megabytes that have come so far. */
function progressLine() {
  const { isTTY } = process.stderr;
  let shownMB = 0;
  return {
    /** @param {number} bytes */
    show(bytes) {
      const sizeMB = Math.floor(bytes / 1e6);
      if (sizeMB < shownMB + (isTTY ? 1 : LOG_EVERY_MB)) return;
      shownMB = sizeMB;
      process.stderr.write(isTTY ? `\r  ${sizeMB} MB` : `  ${sizeMB} MB\n`);
    },
    end: () => isTTY && shownMB > 0 && process.stderr.write('\n'),
  };
}

/**
 * The script gets a temporary folder of its own, whose growth shows that the download is alive.
 * @param {string} packageFolder
 * @returns {Promise<string | null>} Why it failed, or null if it did not.
 */
export async function downloadElectron(packageFolder) {
  const scratch = mkdtempSync(join(tmpdir(), 'camelback-electron-'));
  const env = { ...process.env, ...proxySettings(), TMPDIR: scratch, TEMP: scratch, ELECTRON_GET_NO_PROGRESS: '1' };
  const script = ['--no-warnings', join(packageFolder, 'install.js')];
  const child = spawn(process.execPath, script, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  let complaint = '';
  child.stderr.on('data', (text) => {
    complaint += text;
  });

  const line = progressLine();
  let [lastSizes, stillS] = ['', 0];
  const watchdog = setInterval(() => {
    const sizes = [scratch, join(packageFolder, 'dist')].map(bytesUnder);
    line.show(sizes[0]);
    stillS = sizes.join() === lastSizes ? stillS + CHECK_EVERY_S : 0;
    lastSizes = sizes.join();
    if (stillS >= STALL_S) child.kill();
  }, 1000 * CHECK_EVERY_S);
  try {
    await once(child, 'close');
  } finally {
    clearInterval(watchdog);
    line.end();
    rmSync(scratch, { recursive: true, force: true });
  }
  if (downloadedTo(packageFolder)) return null;
  if (child.killed) return `nothing came for ${STALL_S} s`;
  return /Error[^:\n]*: (.+)/.exec(complaint)?.[1] ?? (complaint.trim() || 'its installer gave no reason');
}

/**
 * What to try after a failure, in the words of this system's shell.
 * @param {NodeJS.Platform} [platform]
 */
export function downloadAdvice(platform = process.platform) {
  /** @type {(name: string, value: string) => string} */
  const setting = (name, value) => (platform === 'win32' ? `$env:${name} = "${value}"` : `export ${name}=${value}`);
  return [
    `Electron comes from github.com. Check the connection, or set one of these${platform === 'win32' ? ' in PowerShell' : ''} and try again:`,
    `  ${setting('HTTPS_PROXY', 'http://HOST:PORT')}  # behind a proxy`,
    `  ${setting('NODE_EXTRA_CA_CERTS', 'FILE')}  # if the network has a certificate of its own`,
    `  ${setting('ELECTRON_MIRROR', 'ADDRESS')}  # to download from a mirror`,
    `  ${setting('ELECTRON_OVERRIDE_DIST_PATH', 'FOLDER')}  # to use an Electron that you have unpacked`,
  ].join('\n');
}
