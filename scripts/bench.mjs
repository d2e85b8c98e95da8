// npm run bench -- [BASE [HEAD]] [-g PATTERN]
import { parseArgs } from 'node:util';
import { builtCommit } from './commitBuilds.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { main, outputOf, ROOT, SetupError } from './setup/shell.mjs';
import { buildApp, buildCli, drive } from './steps.mjs';

const USAGE = 'Usage: npm run bench -- [BASE [HEAD]] [-g PATTERN]';

function readArguments() {
  try {
    return parseArgs({ options: { grep: { type: 'string', short: 'g' } }, allowPositionals: true });
  } catch (error) {
    throw new SetupError(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

/** The commit before the latest change, whether or not that change has been committed. */
const defaultBase = () => (outputOf(['git', 'status', '--porcelain']) ? 'HEAD' : 'HEAD~1');

function builtWorkingTree() {
  buildCli();
  buildApp();
  return ROOT;
}

main(async () => {
  const { positionals, values } = readArguments();
  if (positionals.length > 2) throw new SetupError(USAGE);
  const [base = defaultBase(), head] = positionals;

  ensureDependencies();
  const electron = await ensureElectron();
  process.env.CAMELBACK_BENCH_BASE = builtCommit(base);
  process.env.CAMELBACK_BENCH_HEAD = head ? builtCommit(head) : builtWorkingTree();
  console.log(`Each ratio is the time of ${head ?? 'the working tree'} over that of ${base}.`);
  drive(electron, ['--config', 'tests/bench/playwright.config.ts', ...(values.grep ? ['--grep', values.grep] : [])]);
});
