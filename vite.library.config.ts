import { execFileSync } from 'node:child_process';
import { defineConfig, type Plugin } from 'vite';
import { gltfInBrowser } from './scripts/gltfInBrowser.mjs';
import { licenceNotices } from './scripts/licenceNotices.mjs';
import { tool } from './scripts/setup/shell.mjs';
import { THREE_FROM_SOURCES } from './scripts/threeFromSources.mjs';

/** No public signature names a type from any other file, so the compiler need not read the engine. */
const PUBLIC_FILES = ['index', 'library/index', 'library/types', 'library/summaries'].map(
  (name) => `shared/${name}.ts`,
);

const declarations: Plugin = {
  name: 'declarations',
  writeBundle({ dir = '' }) {
    const [program, ...compiler] = tool('typescript', 'tsc');
    const flags = ['--ignoreConfig', '--declaration', '--emitDeclarationOnly', '--noResolve', '--noCheck'];
    execFileSync(program, [...compiler, ...flags, '--outDir', dir, ...PUBLIC_FILES], { stdio: 'inherit' });
  },
};

// One set of ES modules for Node and browsers alike, which needs no other package. Rapier, the workbook reader and the
// glTF writer are files of their own, loaded on first use.
export default defineConfig({
  plugins: [gltfInBrowser(), licenceNotices(), declarations],
  resolve: THREE_FROM_SOURCES,
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: 'out/library',
    target: 'es2023',
    // So that a stack trace names real functions. A user's own bundler can minify it.
    minify: false,
    reportCompressedSize: false,
    lib: { entry: 'shared/index.ts', formats: ['es'], fileName: 'index' },
  },
});
