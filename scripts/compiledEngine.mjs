// A test runner takes seconds to load the engine's hundreds of TypeScript files, in each process that it starts, and
// Vitest's loader also makes inner loops over twice as slow. So a run compiles the engine once, and Node loads that.
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { register } from 'node:module';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './setup/shell.mjs';

const ENGINE = join(ROOT, 'shared');
/** Both runners leave to Node whatever is in `node_modules`. */
const CACHE = join(ROOT, 'node_modules', '.cache');

/** @param {string} path */
const withSlashes = (path) => path.replaceAll(sep, '/');

/**
 * Moves the engine's code into a function, which then returns what is exported. That is quicker for the reason given in
 * `commonJs.mjs`, which will not serve here, since the tests and the engine must share their packages.
 * @type {import('vite').Plugin}
 */
const inOneFunction = {
  name: 'in-one-function',
  renderChunk(code, { name, exports }) {
    if (name !== 'engine') return null;
    const from = code.search(/^(?!import )/m);
    const to = code.lastIndexOf('export {');
    const values = code.slice(to + 'export'.length).replace(/([\w$]+) as ([\w$]+)/g, '$2: $1');
    const names = exports.map((each) => `${each}: _${each}`);
    const exported = exports.map((each) => `_${each} as ${each}`);
    const body = `${code.slice(from, to)}return ${values}`;
    // No line moves, so the source map still holds.
    return { code: `${code.slice(0, from)}const {${names}} = (() => {${body}})(); export {${exported}};`, map: null };
  },
};

/**
 * The code goes in one file, and each module `name.ts` becomes a `name.ts.mjs` that exports its own part of that.
 * @returns {Promise<string>} Their folder, which lasts as long as this process.
 */
async function compile() {
  const { build } = await import('vite');
  mkdirSync(CACHE, { recursive: true });
  const outDir = mkdtempSync(join(CACHE, 'engine-'));
  process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));
  const names = readdirSync(ENGINE, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  const input = Object.fromEntries(names.map((name) => [withSlashes(name), join(ENGINE, name)]));
  const output = {
    entryFileNames: '[name].mjs',
    chunkFileNames: '[name].mjs',
    topLevelVar: false,
    codeSplitting: { groups: [{ name: 'engine' }] },
  };
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    plugins: [inOneFunction],
    build: { ssr: true, outDir, sourcemap: true, rolldownOptions: { input, output } },
  });
  return outDir;
}

/** Processes that are started afterwards find the folder in their environment, and do not compile it again. */
export async function compiledFolder() {
  process.env.CAMELBACK_COMPILED_ENGINE ??= await compile();
  return process.env.CAMELBACK_COMPILED_ENGINE;
}

/**
 * For Vitest.
 * @returns {import('vite').Plugin}
 */
export function compiledEngine() {
  const source = `${withSlashes(ENGINE)}/`;
  /** @type {Promise<string> | undefined} */
  let folder;
  return {
    name: 'compiled-engine',
    enforce: 'pre',
    async resolveId(specifier, importer, options) {
      const resolved = await this.resolve(specifier, importer, options);
      if (!resolved?.id.startsWith(source)) return resolved;
      folder ??= compiledFolder();
      return `${withSlashes(await folder)}/${resolved.id.slice(source.length)}.mjs`;
    },
  };
}

/** For Playwright. */
export async function loadEngineCompiled() {
  const [from, to] = [ENGINE, await compiledFolder()].map((folder) => `${pathToFileURL(folder)}/`);
  register('./redirectImports.mjs', { parentURL: import.meta.url, data: { from, to } });
}
