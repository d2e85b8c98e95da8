import { readdirSync, readFileSync } from 'node:fs';
import { readDesign } from '../../shared/formats/coaster/coasterFile';
import { WORK } from '../../shared/host/work/work';
import { createSite } from '../../shared/site/site';

const FOLDER = new URL('../../assets/coasters/', import.meta.url);

export const BUNDLED_NAMES = readdirSync(FOLDER).map((file) => file.replace('.coaster', ''));

/** Designs and views are never changed in place, so the tests of one worker share them. */
function remembering(results, work) {
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key);
  };
}

export const bundledText = (name) => readFileSync(new URL(`${name}.coaster`, FOLDER), 'utf8');

export const bundled = remembering(new Map(), (name) => readDesign(bundledText(name)));

/** What the worker sends the scene. */
export const drawnViewOf = remembering(new WeakMap(), (design) => WORK.ride({ design, row: null }).view);

export const terrainOf = (changes = {}) => ({ ...createSite().terrain, ...changes });

export const HILLS = terrainOf({ landform: 'hills', seed: 7, hillHeightM: 30 });
