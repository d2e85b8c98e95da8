import { defineConfig } from 'vite';

// The command line is one self-contained Node script.
export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: 'electron/cli/index.ts',
    outDir: 'out/cli',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'camelback.js', codeSplitting: false } },
  },
});
