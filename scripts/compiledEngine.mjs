// Vitest's module loader turns every use of an import into a call, which halves the speed of the engine's inner loops.
// So the tests get `shared/` compiled ahead, file for file, and Node loads it.
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'vite';
import { ROOT } from './setup/shell.mjs';

const SOURCE = join(ROOT, 'shared');
const COMPILED = join(ROOT, '.cache', 'engine');

export const COMPILED_ENGINE = /\.cache[\\/]engine[\\/]/;

function compile() {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  return build({
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: true,
      outDir: COMPILED,
      rolldownOptions: {
        input: Object.fromEntries(files.map((file) => [file.replace(/\.ts$/, ''), join(SOURCE, file)])),
        output: { preserveModules: true, entryFileNames: '[name].mjs' },
      },
    },
  });
}

/**
 * Each of Vitest's projects loads this module anew. A second compile would empty the folder under the first one's tests.
 * @type {typeof globalThis & { compilingEngine?: Promise<unknown> }}
 */
const thisProcess = globalThis;

/**
 * For a single run only: it does not follow edits.
 * @returns {import('vite').Plugin}
 */
export function compiledEngine() {
  return {
    name: 'compiled-engine',
    enforce: 'pre',
    async resolveId(source, importer) {
      const resolved = source.includes('shared/') && (await this.resolve(source, importer));
      if (!resolved || relative(SOURCE, resolved.id).startsWith('..')) return null;
      thisProcess.compilingEngine ??= compile();
      await thisProcess.compilingEngine;
      return join(COMPILED, relative(SOURCE, resolved.id).replace(/\.ts$/, '.mjs'));
    },
  };
}
