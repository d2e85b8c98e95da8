import { defineConfig } from 'vite';
import { licenceNotices } from './scripts/licenceNotices.mjs';
import { THREE_FROM_SOURCES } from './scripts/threeFromSources.mjs';

// The command line needs no packages. Rapier and `open` are files of their own beside it, read only when needed.
export default defineConfig({
  plugins: [licenceNotices()],
  resolve: THREE_FROM_SOURCES,
  ssr: { noExternal: true },
  build: {
    ssr: 'electron/cli/index.ts',
    outDir: 'out/cli',
    target: 'node20',
    minify: true,
    rolldownOptions: { output: { entryFileNames: 'camelback.js', chunkFileNames: '[name].js' } },
  },
});
