/**
 * A plugin for what runs in Node. The engine is about a tenth faster as CommonJS with `const`: V8 must expect whatever
 * is declared at the top of an ES module, or with `var`, to be assigned again, and checks it at every use.
 * @returns {import('vite').Plugin}
 */
export function commonJs() {
  return {
    name: 'common-js',
    outputOptions: (options) => ({
      ...options,
      format: 'cjs',
      strict: true,
      topLevelVar: false,
      dynamicImportInCjs: false,
      entryFileNames: '[name].js',
      chunkFileNames: '[name].js',
    }),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
    },
  };
}
