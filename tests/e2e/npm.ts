// Runs npm, and what it installs, as a user would.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from './app';

/** Without what `npm test` says of this checkout, and the colours that Playwright forces. Settings such as the registry stay. */
export const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|config_(local_prefix|prefix|global_prefix))|GIT_(DIR|INDEX|WORK)|FORCE_COLOR)/.test(
        name,
      ),
  ),
);

export const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env: USER_ENV, maxBuffer: 1 << 26 })).stdout;

/** Packs the project into a folder, and returns the tarball's path. */
export const pack = async (folder) =>
  join(folder, (await run(ROOT, 'npm', 'pack', '--pack-destination', folder)).trim().split('\n').at(-1));
