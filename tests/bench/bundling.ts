import { join } from 'node:path';
import { build } from 'vite';
import { commonJs } from '../../scripts/commonJs.mjs';
import { THREE_FROM_SOURCES } from '../../scripts/threeFromSources.mjs';
import { ROOT } from '../e2e/app';

/** Bundles a script in this folder as the app's worker is, and returns the path to run. */
export async function bundle(name) {
  const outDir = join(ROOT, '.cache', 'bench', name);
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [commonJs()],
    resolve: THREE_FROM_SOURCES,
    ssr: { noExternal: true },
    build: { ssr: join(ROOT, `tests/bench/${name}.ts`), outDir, target: 'node20', minify: true },
  });
  return join(outDir, `${name}.js`);
}
