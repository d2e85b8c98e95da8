// The imports between the project's own source files, those of types included.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { parseSync } from 'oxc-parser';

const ENDINGS = ['', '.ts', '.tsx', '/index.ts', '/index.tsx'];

/**
 * @param {string} file
 * @param {string} source
 * @returns {{ request: string, isLazy: boolean }[]}
 */
function requestsIn(file, source) {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  const named = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
  return [
    ...named.flatMap(({ moduleRequest }) => (moduleRequest ? { request: moduleRequest.value, isLazy: false } : [])),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({
      request: source.slice(start + 1, end - 1),
      isLazy: true,
    })),
  ];
}

/**
 * @param {string} root
 * @param {string[]} folders
 * @returns {import('./layers.mjs').Import[]}
 */
export function importsIn(root, folders) {
  const files = new Set(
    folders
      .flatMap((folder) =>
        readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
      )
      .filter((path) => /\.(tsx?|mjs)$/.test(path))
      .map((path) => path.replaceAll(sep, '/')),
  );
  return [...files].flatMap((from) =>
    requestsIn(from, readFileSync(join(root, from), 'utf8')).flatMap(({ request, isLazy }) => {
      if (!request.startsWith('.')) return [];
      const stem = posix.join(posix.dirname(from), request.split('?')[0]).replace(/\/$/, '');
      const to = ENDINGS.map((ending) => stem + ending).find((path) => files.has(path));
      return to ? { from, to, isLazy } : [];
    }),
  );
}
