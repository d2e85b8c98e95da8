import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { main } from './setup/shell.mjs';
import { buildApp, buildCli, drive } from './steps.mjs';

main(() => {
  ensureDependencies();
  const electron = ensureElectron();
  buildCli();
  buildApp();
  drive(electron, ['--config', 'tests/bench/playwright.config.ts', ...process.argv.slice(2)]);
});
