import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { HAS_DISPLAY, main, run, tool } from './setup/shell.mjs';
import { ensureSystemPackages, VIRTUAL_DISPLAY_PACKAGES } from './setup/systemPackages.mjs';
import { buildApp, buildCli, packageApp } from './steps.mjs';

const VIRTUAL_DISPLAY = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'];

/**
 * @param {string} title
 * @param {() => void} work
 */
function stage(title, work) {
  console.log(`\n── ${title}`);
  work();
}

main(() => {
  ensureDependencies();
  const electron = ensureElectron();
  if (!HAS_DISPLAY) ensureSystemPackages(VIRTUAL_DISPLAY_PACKAGES);

  stage('Lint', () => run([...tool('@biomejs/biome', 'biome'), 'ci', '--error-on-warnings', '.']));
  stage('Types', () => run(tool('typescript', 'tsc')));
  stage('Unit and property tests', () => run([...tool('vitest'), 'run']));
  stage('Build and package', () => {
    buildCli();
    buildApp();
    packageApp(electron);
  });
  stage('End-to-end tests', () => {
    const playwright = [...tool('@playwright/test', 'playwright'), 'test'];
    const env = { ...process.env, CAMELBACK_ELECTRON: electron.executable };
    run(HAS_DISPLAY ? playwright : [...VIRTUAL_DISPLAY, ...playwright], { env });
  });
});
