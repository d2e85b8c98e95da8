import { defineConfig } from 'vite';

// The command line needs no packages. Rapier is a file of its own beside it, which is read only for a study.
export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: 'electron/cli/index.ts',
    outDir: 'out/cli',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'camelback.js' } },
  },
});
