import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { main } from './setup/shell.mjs';
import { buildApp, buildCli, drive } from './steps.mjs';

main(async () => {
  ensureDependencies();
  const electron = await ensureElectron();
  buildCli();
  buildApp();
  drive(electron, ['--config', 'tests/bench/playwright.config.ts', ...process.argv.slice(2)]);
});
