// The layers of docs/architecture.md, as rules about imports. As every import points down, so does every chain of them.
import { posix } from 'node:path';

/** @typedef {{ from: string, to: string, isLazy?: boolean }} Import Paths are from the project's root. */

/**
 * What each top folder may import, besides itself.
 * @type {Record<string, string[]>}
 */
export const TOP_FOLDERS = {
  shared: [],
  disk: ['shared'],
  renderer: ['shared'],
  electron: ['shared', 'disk'],
  cli: ['shared', 'disk'],
  web: ['shared', 'renderer'],
};

/**
 * From the lowest to the highest.
 * @type {Record<string, string[]>}
 */
const LAYERS = {
  shared: [
    ...['core', 'geometry', 'site', 'dynamics', 'sections', 'design', 'build', 'structure', 'analysis', 'mesh'],
    ...['tools', 'studies', 'formats', 'report', 'pipeline', 'library', 'index.ts', 'host'],
  ],
  renderer: ['kit', 'state', 'view', 'features', 'shell', 'main.tsx'],
};

/**
 * @param {string} path
 * @param {number} depth
 */
const folderOf = (path, depth) => path.split('/').slice(0, depth).join('/');

/**
 * Whether an import enters a folder from outside, other than by its index.
 * @param {Import} entry
 * @param {string} folder
 */
const goesRoundIndex = ({ from, to }, folder) =>
  to.startsWith(`${folder}/`) && !from.startsWith(`${folder}/`) && !/^index\.tsx?$/.test(posix.relative(folder, to));

/**
 * @param {Import} entry
 * @returns {string | null}
 */
function complaintAbout(entry) {
  const [fromTop, fromLayer, fromPart] = entry.from.split('/');
  const [toTop, toLayer, toPart] = entry.to.split('/');
  if (fromTop !== toTop && !TOP_FOLDERS[fromTop].includes(toTop)) return `${fromTop} may not import ${toTop}`;
  const layers = LAYERS[fromTop];
  if (layers && !layers.includes(fromLayer)) return `${fromLayer} is not a layer of ${fromTop}`;
  if (layers && fromTop === toTop && layers.indexOf(toLayer) > layers.indexOf(fromLayer))
    return `${toLayer} is above ${fromLayer}`;
  // Loading a whole layer's index lazily would keep all of it in the bundle.
  if (toTop === 'shared' && !entry.isLazy && goesRoundIndex(entry, folderOf(entry.to, 2)))
    return `the way into ${toLayer} is its index`;
  if (folderOf(entry.to, 2) !== 'renderer/features') return null;
  if (fromLayer === 'features' && fromPart !== toPart) return 'a feature imports no other';
  return goesRoundIndex(entry, folderOf(entry.to, 3)) ? `the way into ${toPart} is its index` : null;
}

/**
 * A depth-first search, which gives a cycle each time that it comes back to its own path.
 * @param {Import[]} imports
 * @returns {string[][]}
 */
function cyclesIn(imports) {
  /** @type {Map<string, Set<string>>} */
  const next = new Map();
  for (const { from, to } of imports) if (from !== to) next.set(from, (next.get(from) ?? new Set()).add(to));
  const seen = new Set();
  /** @type {(node: string, path: string[]) => string[][]} */
  const search = (node, path) => {
    if (path.includes(node)) return [[...path.slice(path.indexOf(node)), node]];
    if (seen.has(node)) return [];
    seen.add(node);
    return [...(next.get(node) ?? [])].flatMap((to) => search(to, [...path, node]));
  };
  return [...next.keys()].flatMap((node) => search(node, []));
}

/**
 * Everything that is wrong, a line each.
 * @param {Import[]} imports
 */
export function layerFaultsIn(imports) {
  const ofFolders = imports.map(({ from, to }) => ({ from: posix.dirname(from), to: posix.dirname(to) }));
  return [
    ...imports.flatMap((entry) => {
      const complaint = complaintAbout(entry);
      return complaint ? `${entry.from} imports ${entry.to}: ${complaint}` : [];
    }),
    ...[...cyclesIn(imports), ...cyclesIn(ofFolders)].map((cycle) => `A cycle: ${cycle.join(' → ')}`),
  ];
}
