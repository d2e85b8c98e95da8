import { ensureDependencies } from './setup/dependencies.mjs';
import { main } from './setup/shell.mjs';
import { buildApp, buildCli, buildWeb } from './steps.mjs';

main(() => {
  ensureDependencies();
  buildCli();
  buildApp();
  buildWeb();
});
