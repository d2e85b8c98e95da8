// npm run survey -- [PLAYWRIGHT'S ARGUMENTS]: the checks of quality and endurance that are too long for `npm test`.
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { main } from './setup/shell.mjs';
import { buildApp, drive } from './steps.mjs';

main(async () => {
  ensureDependencies();
  const electron = await ensureElectron();
  buildApp();
  drive(electron, ['--config', 'tests/surveys/playwright.config.ts', ...process.argv.slice(2)]);
});
