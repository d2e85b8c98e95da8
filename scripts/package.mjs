import { packageRelease } from './packaging.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { main } from './setup/shell.mjs';
import { buildApp } from './steps.mjs';

main(async () => {
  ensureDependencies();
  buildApp();
  packageRelease(await ensureElectron(), process.argv.slice(2));
});
