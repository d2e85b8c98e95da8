import { join } from 'node:path';
import { buildAll, buildCli } from './builds.mjs';
import { compiledFolder } from './compiledEngine.mjs';
import { packageApp } from './packaging.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { main, ROOT, run, startInBackground, tool } from './setup/shell.mjs';
import { CALCULIX, CHROMIUM, ensureGit, ensureProgram, FIREFOX } from './setup/testPrograms.mjs';
import { driveInHalves } from './steps.mjs';

/**
 * @param {string} title
 * @param {() => void | Promise<void>} work
 */
function stage(title, work) {
  console.log(`\n── ${title}`);
  return work();
}

main(async () => {
  ensureDependencies();
  const electron = await ensureElectron();
  for (const program of [CHROMIUM, FIREFOX, CALCULIX]) ensureProgram(program);
  ensureGit();

  const finishTypes = startInBackground(tool('typescript', 'tsc'), join(ROOT, '.cache', 'types.log'));
  try {
    stage('Lint', () => run([process.execPath, join(ROOT, 'scripts', 'lint.mjs')]));
  } finally {
    await stage('Types', finishTypes);
  }

  // Both kinds of test use these.
  await stage('Engine and command line', async () => {
    await compiledFolder();
    buildCli();
  });

  // The end-to-end tests often wait, and these fill the gaps.
  const finishUnitTests = startInBackground([...tool('vitest'), 'run'], join(ROOT, '.cache', 'unit-tests.log'), {
    isLowPriority: true,
  });
  try {
    stage('Build and package', () => {
      buildAll();
      packageApp(electron);
    });
    await stage('End-to-end tests', () => driveInHalves(electron));
  } finally {
    await stage('Unit and property tests', finishUnitTests);
  }
});
