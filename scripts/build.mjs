import { buildAll } from './builds.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { main } from './setup/shell.mjs';

main(() => {
  ensureDependencies();
  buildAll();
});
