import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { commonJs } from './scripts/commonJs.mjs';
import { gltfInBrowser } from './scripts/gltfInBrowser.mjs';
import { licenceNotices } from './scripts/licenceNotices.mjs';
import { THREE_FROM_SOURCES } from './scripts/threeFromSources.mjs';

// Every library is bundled, so the packaged app needs no node_modules.
export default defineConfig({
  main: {
    plugins: [licenceNotices(), commonJs()],
    resolve: THREE_FROM_SOURCES,
    build: { minify: true, rolldownOptions: { input: { index: 'electron/main/index.ts' } } },
  },
  preload: {
    // A sandboxed preload has to be CommonJS.
    build: { rolldownOptions: { input: { index: 'electron/preload.ts' }, output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), gltfInBrowser(), licenceNotices()],
    // The content security policy allows no data: addresses.
    build: {
      minify: true,
      chunkSizeWarningLimit: 4000,
      assetsInlineLimit: 0,
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
});
