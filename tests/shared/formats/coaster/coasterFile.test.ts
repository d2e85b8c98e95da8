import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { FORMAT_VERSION } from '../../../../shared/design/document/design';
import { changeSection, renameDesign } from '../../../../shared/design/edits/edits';
import { DEVICE_KINDS } from '../../../../shared/dynamics/devices/registry';
import { readDesign, writeDesign } from '../../../../shared/formats/coaster/coasterFile';
import { SECTION_KINDS } from '../../../../shared/sections/registry';
import { designOf, liftLayout, trackOf } from '../../../support/designs';
import { openText } from '../../../support/splineCsv';

const design = designOf(liftLayout());

function edited(change) {
  const document = JSON.parse(writeDesign(design));
  change(document, document.tracks[0]);
  return JSON.stringify(document);
}

// These files stand for those that people have saved. Never rewrite one of a released format to suit a change.
const fixture = (version) =>
  readFileSync(new URL(`../../../fixtures/every-kind-v${version}.coaster`, import.meta.url), 'utf8');

const ELEMENTS_OF_FORMAT_4 = [
  ...['pitchChange', 'preDrop', 'doubleDown', 'diveDrop', 'barrelRollDrop', 'speedHill', 'twistedHill', 'outwardHill'],
  ...['waveTurn', 'doubleUp', 'horseshoe', 'sidewinder', 'seaSerpent', 'batwing', 'inclinedLoop', 'nonInvertingLoop'],
  'pretzelLoop',
];

/** The kinds of device and of section that each format was the first to have. */
const KINDS_ADDED_IN = {
  2: ['blockBrake'],
  3: ['channel', 'spinLock', 'spinRelease', 'force', 'geometric'],
  4: ELEMENTS_OF_FORMAT_4,
  5: ['stop', 'switch', 'branchEnd', 'merge', 'dropTrack', 'tiltTrack', 'turntable', 'elevator', 'transferTable'],
  6: [],
};

// Counted up to the present format, so that a new one fails here until it has a saved design of its own.
const VERSIONS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);

describe.each(VERSIONS)('a design saved in format %i', (version) => {
  const text = fixture(version);
  const laterKinds = VERSIONS.slice(version).flatMap((later) => KINDS_ADDED_IN[later]);

  it('is of that format', () => {
    expect(JSON.parse(text).version).toBe(version);
  });

  it('opens whole, and builds', () => {
    const opened = openText(text);
    expect(opened.isImported).toBe(false);
    const { site, tracks, ...rest } = JSON.parse(text);
    const [{ plot, ...first }, ...others] = tracks;
    const whole = { ...rest, site: { ...site, ...(plot && { plot }) }, tracks: [first, ...others] };
    expect(opened.design).toMatchObject({ ...whole, version: FORMAT_VERSION });
    expect(trackOf(opened.design).bones.isClosed).toBe(true);
  });

  it('has every kind of section and device', () => {
    const sections = readDesign(text).tracks.flatMap((coaster) => coaster.sections);
    const kinds = [...sections, ...sections.flatMap(({ devices }) => devices)].map(({ kind }) => kind);
    expect(new Set([...kinds, ...laterKinds])).toEqual(new Set(Object.keys({ ...SECTION_KINDS, ...DEVICE_KINDS })));
  });

  it('survives saving and opening unchanged', () => {
    const opened = readDesign(text);
    expect(readDesign(writeDesign(opened))).toEqual(opened);
  });
});

describe('a design file', () => {
  it.each(['Æsir “過山車” 🎢', '[\n1, 2\n]', 'back\\slash "quote"'])('keeps the name %j', (name) => {
    expect(readDesign(writeDesign(renameDesign(design, name))).name).toBe(name);
  });

  it('from a newer version is declined', () => {
    const text = edited((document) => Object.assign(document, { version: 99, weather: {} }));
    expect(() => readDesign(text)).toThrow(/format 99, from a newer Camelback/);
  });

  it.each([
    [(track) => track.train, { cars: 1e9 }, 'tracks[0].train.cars must be a whole number from 1 to 40'],
    [(track) => track.train, { friction: '0.02' }, 'train.friction must be a number from 0 to 1'],
    [(track) => track.sections[0], { lengthM: -5 }, 'sections[0].lengthM must be a number from 1 to 2000 m'],
    [
      (track) => track.sections[1].devices[0],
      { speedMps: 900 },
      'devices[0].speedMps must be a number from 0.5 to 15 m/s',
    ],
    [(track) => track.sections[2], { kind: 'warp' }, 'sections[2].kind must be one of straight, curve'],
    [(track) => track.sections[2], { colour: 'red' }, 'sections[2] has an unknown field, “colour”'],
    [(track) => track.sections[2], { id: 's1' }, 'must each have an id of their own'],
    [(track) => track.operation, { trains: 0 }, 'operation.trains must be a whole number from 1 to 8'],
    [(_, site) => site.plot, { boundaryM: [[0, 0]] }, 'site.plot.boundaryM must have at least 3 corners'],
    [(_, site) => site.plot, { keepOuts: [{ kind: 'moat' }] }, 'site.plot.keepOuts[0].kind must be "area" or "path"'],
    [
      (_, site) => site.plot,
      { keepOuts: [{ kind: 'path', name: 'A', cornersM: [], widthM: 4 }] },
      'at least 2 corners',
    ],
    [(track) => track, { start: undefined }, 'tracks[0].start is missing'],
  ])('names the field and its range (%#)', (partOf, changes, message) => {
    const text = edited(({ site }, track) => Object.assign(partOf(track, site), changes));
    expect(() => readDesign(text)).toThrow(message);
  });

  it('that is cut short or mistyped gives the line', () => {
    const lines = writeDesign(design).split('\n');
    expect(() => readDesign(lines.slice(0, 12).join('\n'))).toThrow('line 12: the design is cut short');
    expect(() => readDesign(lines.with(2, '  "version" 1,').join('\n'))).toThrow(/^line 3: .*not valid JSON/);
  });

  it('is never written if it could not be opened', () => {
    expect(() => writeDesign(changeSection(design, 's1', { lengthM: Number.NaN }))).toThrow(/lengthM/);
  });
});
