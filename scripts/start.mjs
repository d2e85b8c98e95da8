import { resolve } from 'node:path';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { HAS_DISPLAY, IS_ROOT, main, ROOT, run } from './setup/shell.mjs';
import { buildApp, buildCli, CLI } from './steps.mjs';

const BUNDLED_COASTER = 'assets/coasters/firecrest.coaster';

main(() => {
  // npm runs scripts from the project's folder, but a file is named from where the user is.
  const args = process.argv
    .slice(2)
    .map((arg) => (arg.startsWith('-') ? arg : resolve(process.env.INIT_CWD ?? '', arg)));
  ensureDependencies();
  buildCli();
  if (!HAS_DISPLAY) {
    run([process.execPath, CLI, 'analyze', args.find((arg) => !arg.startsWith('-')) ?? BUNDLED_COASTER]);
    console.log('\nNo window opened, because there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.');
    return;
  }
  const { executable } = ensureElectron();
  buildApp();
  // Chromium refuses to start as root with its sandbox on.
  run([executable, ...(IS_ROOT ? ['--no-sandbox'] : []), ROOT, ...args], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
});
