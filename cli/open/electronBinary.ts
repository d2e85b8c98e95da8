// Electron is an optional package, which fetches the real thing on first use.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { downloadAdvice, downloadElectron, downloadedTo, executableIn } from './electronDownload.mjs';

export type FoundElectron = { executable: string } | { obstacle: string };

function packageFolderFor(appFolder: string): string | null {
  try {
    return dirname(createRequire(join(appFolder, 'package.json')).resolve('electron/package.json'));
  } catch {
    return null;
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
  const failure = await downloadElectron(folder);
  const executable = downloadedTo(folder);
  if (executable) return { executable };
  process.stderr.write(`${downloadAdvice()}\n`);
  return { obstacle: `Electron could not be downloaded (${failure}). --browser skips the attempt` };
}
