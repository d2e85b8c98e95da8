import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { gltfInBrowser } from './scripts/gltfInBrowser.mjs';
import { licenceNotices } from './scripts/licenceNotices.mjs';
import { PAGE_POLICY } from './shared/host/pagePolicy.ts';

const notices = licenceNotices();

// The browser edition: static files with relative addresses, which work under any path of any server.
export default defineConfig({
  root: 'web',
  base: './',
  plugins: [
    react(),
    gltfInBrowser(),
    notices,
    {
      name: 'security-policy',
      transformIndexHtml: {
        order: 'pre',
        handler: (html) => html.replace('%SECURITY_POLICY%', PAGE_POLICY),
      },
    },
  ],
  // As modules, the workers load Rapier only when a job needs it.
  worker: { format: 'es', plugins: () => [gltfInBrowser(), notices.forWorkers] },
  build: {
    outDir: '../out/web',
    emptyOutDir: true,
    // The first with `light-dark()`. For older ones it would be rewritten, in a way that ignores a theme set by script.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    chunkSizeWarningLimit: 5000,
    reportCompressedSize: false,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
  },
});
