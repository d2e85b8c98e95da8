// Brings a design of an older format up to the present one. What is wrong with it is left for the schema to name.
import { InputError, initialValues } from '../../core';
import { createOperation, TRAIN_FIELDS, TRAIN_PRESETS } from '../../dynamics';
import { createPlot, createSite } from '../../site';
import { LOOK_FIELDS, TIMBER_COLOURS } from './look';

type Json = Record<string, unknown>;

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Format 1 had no word for the kind of train, so one that still has a preset's build is taken for that preset. */
function trainInFormat2(train: Json): Json {
  const build = ['carLengthM', 'rowsPerCar', 'seatsPerRow', 'carMassKg', 'heartlineM'] as const;
  const presets = Object.values(TRAIN_PRESETS).filter((other) => !other.train.body);
  const preset = presets.find((other) => build.every((key) => other.train[key] === train[key]));
  return { ...(preset?.train ?? initialValues(TRAIN_FIELDS)), ...train };
}

function trackInFormat2(track: unknown): unknown {
  if (!isObject(track) || !isObject(track.train)) return track;
  const train = trainInFormat2(track.train);
  const timber = train.carStyle === 'classic' && { trackStyle: 'wooden', ...TIMBER_COLOURS };
  const look = { ...initialValues(LOOK_FIELDS), ...timber };
  return { look, operation: createOperation(), plot: createPlot(), ...track, train };
}

/** Adds the site, the track's look, operation and plot, and the fields that describe a train's cars. */
function toFormat2(design: Json): Json {
  const tracks = Array.isArray(design.tracks) ? design.tracks.map(trackInFormat2) : design.tracks;
  return { site: createSite(), ...design, version: 2, tracks };
}

/** All that format 3 adds is optional. */
const toFormat3 = (design: Json): Json => ({ ...design, version: 3 });

/** So is all that format 4 adds. An element with no word on how it is shaped is shaped by its angles. */
const toFormat4 = (design: Json): Json => ({ ...design, version: 4 });

/** The plot moves from the one track to the site, and the track gets an id and room for a name. */
function toFormat5(design: Json): Json {
  const { site, tracks } = design;
  if (!Array.isArray(tracks) || !isObject(tracks[0]) || !isObject(site)) return { ...design, version: 5 };
  if (tracks.length > 1) throw new InputError('tracks must hold exactly one track in a design older than format 5');
  const { plot, ...track } = tracks[0];
  return { ...design, version: 5, site: { ...site, plot }, tracks: [{ id: 'c1', name: '', ...track }] };
}

/** All that format 6 adds is optional. */
const toFormat6 = (design: Json): Json => ({ ...design, version: 6 });

/** By the version that each one reads. */
const MIGRATIONS = new Map<unknown, (design: Json) => Json>([
  [1, toFormat2],
  [2, toFormat3],
  [3, toFormat4],
  [4, toFormat5],
  [5, toFormat6],
]);

/** Where a field of the present format stands in the file itself, for an error to name. */
export function pathInFile(candidate: unknown, path: PropertyKey[]): PropertyKey[] {
  const hasPlotOnTrack = isObject(candidate) && Number(candidate.version) < 5;
  return hasPlotOnTrack && path[0] === 'site' && path[1] === 'plot' ? ['tracks', 0, ...path.slice(1)] : path;
}

export function migrated(candidate: unknown): unknown {
  const migration = isObject(candidate) && MIGRATIONS.get(candidate.version);
  return migration ? migrated(migration(candidate)) : candidate;
}
