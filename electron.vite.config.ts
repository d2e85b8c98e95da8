import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

// Every library is bundled, so the packaged app needs no node_modules.
export default defineConfig({
  main: { build: { rolldownOptions: { input: { index: 'electron/main/index.ts' } } } },
  preload: {
    // A sandboxed preload has to be CommonJS.
    build: { rolldownOptions: { input: { index: 'electron/preload.ts' }, output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    // The content security policy allows no data: addresses.
    build: {
      minify: true,
      chunkSizeWarningLimit: 4000,
      assetsInlineLimit: 0,
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
});
