import { defineConfig } from 'vite';
import { licenceNotices } from './scripts/licenceNotices.mjs';

// The command line needs no packages. Rapier and `open` are files of their own beside it, read only when needed.
export default defineConfig({
  plugins: [licenceNotices()],
  ssr: { noExternal: true },
  build: {
    ssr: 'electron/cli/index.ts',
    outDir: 'out/cli',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'camelback.js', chunkFileNames: '[name].js' } },
  },
});
