// The four builds. Each is skipped while its output is from the sources as they are now, so npm's `prepare`
// and the script that follows it do not build twice.
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, tool } from './setup/shell.mjs';

const SOURCE_FOLDERS = ['assets', 'cli', 'disk', 'docs', 'electron', 'renderer', 'scripts', 'shared', 'web'];
const SETTINGS = /\.(json|config\.ts)$|^LICENSE$/;
/** It lies among the output, so any other build of that folder takes it away. */
const STAMP = '.source-hash';

export const CLI = join(ROOT, 'out', 'cli', 'camelback.js');

function sourceHash() {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const name of [...sources, ...readdirSync(ROOT).filter((file) => SETTINGS.test(file))].sort()) {
    const path = join(ROOT, name);
    if (statSync(path).isFile()) hash.update(`\0${name}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/**
 * @param {string[]} folders What it makes in `out`.
 * @param {string[]} command
 */
function buildIfStale(folders, command) {
  const hash = sourceHash();
  const stamps = folders.map((folder) => join(ROOT, 'out', folder, STAMP));
  if (stamps.every((stamp) => existsSync(stamp) && readFileSync(stamp, 'utf8') === hash)) return;
  run([...command, '--logLevel', 'warn']);
  for (const stamp of stamps) writeFileSync(stamp, hash);
}

export function buildCli() {
  buildIfStale(['cli'], [...tool('vite'), 'build', '--config', 'vite.cli.config.ts']);
  chmodSync(CLI, 0o755);
}

export function buildApp() {
  buildIfStale(['main', 'preload', 'renderer'], [...tool('electron-vite'), 'build']);
}

export function buildWeb() {
  buildIfStale(['web'], [...tool('vite'), 'build', '--config', 'vite.web.config.ts']);
}

function buildLibrary() {
  buildIfStale(['library'], [...tool('vite'), 'build', '--config', 'vite.library.config.ts']);
}

export function buildAll() {
  buildCli();
  buildLibrary();
  buildApp();
  buildWeb();
}
