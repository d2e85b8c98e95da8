import { basename, join, resolve } from 'node:path';
import { readLimited } from '../../disk/files';
import { withFileName } from '../../shared/core';
import { contentsOf, kindOf, openFile } from '../../shared/formats';
import { print } from '../output/standardOutput';
import { launchBrowser } from './defaultBrowser';
import { runDesktopApp } from './desktopApp';
import { type HandedFile, serveBrowserEdition } from './server';

export interface OpenFlags {
  browser?: boolean;
  port?: number;
  launch: boolean;
}

/** This runs from `out/cli`. */
const PACKAGE_FOLDER = resolve(import.meta.dirname, '../..');
const HAS_DISPLAY = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
const NO_DISPLAY = 'there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set';

/** A design is read whole. Other kinds need only be known, since the app asks how to read them. */
function readChecked(path: string): Promise<HandedFile> {
  return withFileName(path, async () => {
    const [name, bytes] = [basename(path), await readLimited(path)];
    const contents = await contentsOf(bytes);
    const kind = kindOf(contents, name);
    if (kind === 'design' || kind === null) openFile(contents, name);
    return { name, bytes };
  });
}

export async function open(path: string | undefined, flags: OpenFlags): Promise<void> {
  const file = path === undefined ? null : await readChecked(path);
  if (!flags.browser) {
    const obstacle = HAS_DISPLAY ? await runDesktopApp(PACKAGE_FOLDER, path && resolve(path)) : NO_DISPLAY;
    if (obstacle === null) return;
    process.stderr.write(`No window opened, because ${obstacle}.\n`);
  }
  const { server, address } = await serveBrowserEdition(join(PACKAGE_FOLDER, 'out', 'web'), file, flags.port);
  try {
    await print(`The browser edition is at ${address}\nKeep this running while you work. Ctrl+C stops it.\n`);
  } catch (error) {
    server.close();
    throw error;
  }
  if (HAS_DISPLAY && flags.launch) launchBrowser(address);
}
