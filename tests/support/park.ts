import { readdirSync, readFileSync } from 'node:fs';
import { createSite } from '../../shared/design/site';
import { readDesign } from '../../shared/formats/coasterFile';
import { runJob } from '../../shared/jobs';

const FOLDER = new URL('../../assets/coasters/', import.meta.url);

export const BUNDLED_NAMES = readdirSync(FOLDER).map((file) => file.replace('.coaster', ''));

export const bundled = (name) => readDesign(readFileSync(new URL(`${name}.coaster`, FOLDER), 'utf8'));

/** What the worker sends the scene. */
export const drawnViewOf = (design) => runJob({ name: 'ride', input: { design, row: null } }).value.view;

export const terrainOf = (changes = {}) => ({ ...createSite().terrain, ...changes });

export const HILLS = terrainOf({ landform: 'hills', seed: 7, hillHeightM: 30 });
