import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { main, run, tool } from './setup/shell.mjs';
import { buildApp, buildCli, drive, packageApp } from './steps.mjs';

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

  stage('Lint', () => run([...tool('@biomejs/biome', 'biome'), 'ci', '--error-on-warnings', '.']));
  stage('Types', () => run(tool('typescript', 'tsc')));
  stage('Unit and property tests', () => run([...tool('vitest'), 'run']));
  stage('Build and package', () => {
    buildCli();
    buildApp();
    packageApp(electron);
  });
  stage('End-to-end tests', () => drive(electron));
});
