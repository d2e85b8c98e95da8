import { ensureDependencies } from './setup/dependencies.mjs';
import { main, ROOT, run, tool } from './setup/shell.mjs';

main(async () => {
  ensureDependencies();
  run([...tool('@biomejs/biome', 'biome'), 'ci', '--error-on-warnings', '.']);

  // These need packages that may only just have been installed.
  const { importsIn } = await import('./lint/imports.mjs');
  const { layerFaultsIn, TOP_FOLDERS } = await import('./lint/layers.mjs');
  const faults = layerFaultsIn(importsIn(ROOT, Object.keys(TOP_FOLDERS)));
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;

  run([...tool('knip'), '--no-progress']);
});
