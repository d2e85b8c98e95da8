import { resolve } from 'node:path';
import { buildApp, buildCli, buildWeb, CLI } from './builds.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { HAS_DISPLAY, IS_ROOT, main, ROOT, run, runToTheEnd, SetupError } from './setup/shell.mjs';

const BUNDLED_COASTER = 'assets/coasters/firecrest.coaster';

/** Null, once it has said why, if there is none to be had. */
async function electronIfAny() {
  try {
    return await ensureElectron();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(`\nNo window opened. ${error.message}`);
    return null;
  }
}

main(async () => {
  const given = process.argv.slice(2);
  const fileIndex = given.findIndex((arg, index) => !arg.startsWith('-') && given[index - 1] !== '--port');
  // npm runs scripts from the project's folder, but a file is named from where the user is.
  const file = fileIndex < 0 ? null : resolve(process.env.INIT_CWD ?? '', given[fileIndex]);
  const args = file ? given.with(fileIndex, file) : given;

  ensureDependencies();
  buildCli();
  if (!HAS_DISPLAY) {
    run([process.execPath, CLI, 'analyze', file ?? BUNDLED_COASTER]);
    console.log();
  }
  const electron = HAS_DISPLAY && !args.includes('--browser') ? await electronIfAny() : null;
  if (electron) {
    buildApp();
    // Chromium refuses to start as root with its sandbox on.
    await runToTheEnd([electron.executable, ...(IS_ROOT ? ['--no-sandbox'] : []), ROOT, ...args], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    });
  } else {
    buildWeb();
    // With no display, the command says so itself.
    await runToTheEnd([process.execPath, CLI, 'open', ...(HAS_DISPLAY ? ['--browser'] : []), ...args]);
  }
});
