// Draws the manual's pictures from the real app: all of them, or those that are named, as in `npm run pictures charts`.
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { main } from './setup/shell.mjs';
import { buildApp, buildCli, drive } from './steps.mjs';

main(async () => {
  ensureDependencies();
  const electron = await ensureElectron();
  buildCli();
  buildApp();
  process.env.CAMELBACK_PICTURES = process.argv.slice(2).join(' ');
  drive(electron, ['--config', 'tests/pictures/playwright.config.ts']);
});
