import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { main } from './setup/shell.mjs';
import { buildApp, packageApp } from './steps.mjs';

main(() => {
  ensureDependencies();
  buildApp();
  packageApp(ensureElectron());
});
