/**
 * A plugin for what runs in a browser. The glTF library has a class that reads files in Node. It is never used here and
 * is left out of the bundle, but Vite would warn of its imports first.
 * @returns {import('vite').Plugin}
 */
export function gltfInBrowser() {
  return {
    name: 'gltf-in-browser',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^node:/ },
      handler: (id, importer) => (importer?.includes('@gltf-transform') ? { id, external: true } : null),
    },
  };
}
