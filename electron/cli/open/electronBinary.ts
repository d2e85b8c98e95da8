// Electron is an optional package, and holds only a script that fetches the real thing.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export type FoundElectron = { executable: string } | { obstacle: string };

/** A firewall may swallow the download instead of refusing it. A slow one is waited for, as long as it moves. */
const STALL_MS = 8000;
const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

function executableIn(dist: string): string | null {
  const path = join(dist, EXECUTABLES[process.platform] ?? 'electron');
  return existsSync(path) ? path : null;
}

function packageFolderFor(appFolder: string): string | null {
  try {
    return dirname(createRequire(join(appFolder, 'package.json')).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

/** The script writes `path.txt` last, so a folder without it may be half unpacked. */
function downloadedTo(folder: string): string | null {
  return existsSync(join(folder, 'path.txt')) ? executableIn(join(folder, 'dist')) : null;
}

function bytesUnder(folder: string): number {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  } catch {
    // It is not there yet, or a file moved as it was being counted.
    return 0;
  }
}

/** The script gets a temporary folder of its own, whose growth shows that the download is alive. */
export async function download(folder: string, stallMs = STALL_MS): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'camelback-electron-'));
  const env = { ...process.env, TMPDIR: scratch, TEMP: scratch };
  const child = spawn(process.execPath, [join(folder, 'install.js')], { env, stdio: 'ignore' });
  const progress = (): string => [scratch, join(folder, 'dist')].map(bytesUnder).join();
  let last = progress();
  const watchdog = setInterval(() => {
    const now = progress();
    if (now === last) child.kill();
    last = now;
  }, stallMs);
  try {
    await once(child, 'exit');
  } finally {
    clearInterval(watchdog);
    rmSync(scratch, { recursive: true, force: true });
  }
}

export async function findElectron(appFolder: string): Promise<FoundElectron> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const folder = packageFolderFor(appFolder);
  // The last is where a checkout's scripts assemble one that they cannot download.
  const present = override
    ? executableIn(override)
    : (folder && downloadedTo(folder)) || executableIn(join(appFolder, '.cache', 'electron'));
  if (present) return { executable: present };
  if (override) return { obstacle: `ELECTRON_OVERRIDE_DIST_PATH names ${override}, which holds no Electron` };
  if (!folder) return { obstacle: 'Electron is not installed. npm leaves it out on a Node that is too old for it' };

  process.stderr.write('Downloading Electron, for this first start only…\n');
  await download(folder);
  const executable = downloadedTo(folder);
  return executable ? { executable } : { obstacle: 'Electron could not be downloaded. --browser skips the attempt' };
}
