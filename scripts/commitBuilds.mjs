// Builds of other commits, for `npm run bench`. Each is made once, by that commit's own `npm run build` and with its own
// packages, and is kept in `.cache/bench`.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf, ROOT, run, SetupError } from './setup/shell.mjs';

const BUILDS = join(ROOT, '.cache', 'bench');

/**
 * @param {string} revision Anything by which git knows a commit.
 * @returns {string} The folder that holds the commit's files and its `out`.
 */
export function builtCommit(revision) {
  const hash = outputOf(['git', 'rev-parse', '--verify', '--quiet', `${revision}^{commit}`])?.trim();
  if (!hash) throw new SetupError(`Git knows no commit called ${revision}.`);
  const folder = join(BUILDS, hash);
  if (existsSync(folder)) return folder;

  console.log(`Building ${revision}…`);
  const unfinished = `${folder}.partial`;
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished, { recursive: true });
  run(['git', 'archive', '--output', join(unfinished, 'commit.tar'), hash]);
  run(['tar', '-xf', 'commit.tar'], { cwd: unfinished });
  run(['npm', 'run', '--silent', 'build'], { cwd: unfinished, shell: process.platform === 'win32' });
  // Every package that a build needs is bundled into it.
  for (const name of ['commit.tar', 'node_modules']) rmSync(join(unfinished, name), { recursive: true });
  renameSync(unfinished, folder);
  return folder;
}
