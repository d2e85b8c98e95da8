import { describe, expect, it } from 'vitest';
import { analyze, compare, createDesign, InputError, open } from '../../../shared';
import { GRAVITY_MPS2 } from '../../../shared/core';

const slope = createDesign('Slope')
  .set('start', { yM: 40, speedMps: 2 })
  .add('straight', { name: 'Top', lengthM: 10 })
  .add('drop', { heightM: 20 })
  .add('straight', { name: 'Run-out', lengthM: 30 });
const LOSSLESS = { cars: 1, friction: 0, drag: 0 };
const stillPhone = ['t,ax,ay,az', ...Array.from({ length: 200 }, (_, row) => `${row / 20},0,9.81,0`)].join('\n');

describe('several coasters', () => {
  const three = slope.duplicateCoaster('Twin', { mirror: true }).addCoaster('Flat').add('straight', { lengthM: 40 });

  it('are listed in the order that they were added, and the newest is picked', async () => {
    expect(three).toMatchObject({ coasters: ['Slope', 'Twin', 'Flat'], coaster: 'Flat', sections: [{ lengthM: 40 }] });
    expect((await analyze(three)).summary).toMatchObject({ coaster: 'Flat', coasters: three.coasters, length_m: 40 });
    expect((await analyze(three, { coaster: 'Twin' })).summary.coaster).toBe('Twin');
    expect(slope.insertCoasters(three).coasters).toEqual(['Slope', 'Slope 2', 'Twin', 'Flat']);
  });

  it('are edited one at a time, and saved in their own order', async () => {
    const edited = three.pick('Twin').change('Top', { lengthM: 25 }).renameCoaster('Left').placeCoaster({ xM: -90 });
    const reopened = await open((await edited.export('coaster')).bytes);
    expect(reopened.coasters).toEqual(['Slope', 'Left', 'Flat']);
    expect([reopened, reopened.pick('Left')].map(({ sections }) => sections[0].lengthM)).toEqual([10, 25]);
    expect((await analyze(edited)).columns().x_m[0]).toBeCloseTo(-90);
    expect(edited.removeCoaster().coasters).toEqual(['Slope', 'Flat']);
  });

  it('race once they dispatch together', async () => {
    const racing = (design, offsetS) => design.set('operation', { dispatch: { group: 1, offsetS } });
    const [{ heats }] = (await analyze(racing(racing(three.pick('Slope'), 2).pick('Twin'), 0))).summary.races;
    expect(heats[0]).toMatchObject({ winner: 'Twin', margin_s: 2 });
  });

  it('are exported one alone, and a format that holds one track says what it leaves out', async () => {
    const alone = await open((await three.export('coaster', { coaster: 'Flat' })).bytes);
    expect(alone).toMatchObject({ coasters: ['Flat'], sections: [{ lengthM: 40 }] });
    expect((await three.export('csv')).omissions[0]).toContain('Every coaster but “Flat”');
  });

  it('refuse a name that is unknown or taken', () => {
    expect(() => three.pick('Nope')).toThrow('It has “Slope”, “Twin”, “Flat”');
    expect(() => three.addCoaster('twin')).toThrow('Another coaster is named');
  });
});

describe('a design in code', () => {
  it.each([10, 30])('falls %d m to the speed that energy gives', async (heightM) => {
    const analysis = await analyze(slope.change('s2', { heightM }), LOSSLESS);
    const { speed_mps, section, time_s } = analysis.columns();
    expect(speed_mps.at(-1)).toBeCloseTo(Math.sqrt(2 ** 2 + 2 * GRAVITY_MPS2 * heightM), 2);
    expect([section[0], section.at(-1), time_s[60]]).toEqual(['Top', 'Run-out', 1]);
  });

  it('adds after a section, removes one, and fills in a device', () => {
    const { sections } = slope
      .add('straight', { name: 'Brakes', devices: [{ kind: 'brake' }] }, { after: 'Top' })
      .remove('s2');
    expect(sections.map(({ name }) => name)).toEqual(['Top', 'Brakes', 'Run-out']);
    expect(sections[1].devices).toMatchObject([{ kind: 'brake', decelerationG: expect.any(Number) }]);
  });

  it.each([
    ['gentle', 2.5],
    [3, 3],
  ])('adds a piece of the palette that gives a %s force', async (force, pullG) => {
    const design = slope.addPiece('turn', { turnDeg: 180, name: 'Turnaround' }, { force, side: 'left' });
    const { g_vertical, section, x_m } = (await analyze(design)).columns();
    const peakG = Math.max(...g_vertical.filter((_, step) => section[step] === 'Turnaround'));
    expect(Math.abs(peakG - pullG)).toBeLessThan(0.25);
    expect(x_m.at(-1)).toBeLessThan(-10);
  });

  it('refuses a field that does not apply to the way that a section is shaped', () => {
    expect(() => slope.addPiece('turn', { radiusM: 40 })).toThrow(/radiusM does not apply .* shaped by force/);
    expect(() => slope.add('hill', { pullG: 2 })).toThrow(/pullG does not apply .* shaped by angles/);
    expect(() => slope.addPiece('hill', {}, { force: 'wild' })).toThrow(/gentle, classic, intense or a number/);
    const { id: _id, kind, ...copied } = slope.sections[1];
    expect(slope.add(kind, copied).sections.at(-1)).toMatchObject(copied);
    expect(slope.addPiece('elevator', { liftM: 7 }).sections.at(-1)).toMatchObject({ kind: 'elevator', liftM: 7 });
    expect(slope.addPiece('turn', { shapedBy: 'angles', radiusM: 40 }).sections.at(-1).radiusM).toBe(40);
  });

  it('shares nothing with its caller', async () => {
    const before = JSON.stringify(slope);
    const values = {
      boundaryM: [
        [0, 0],
        [90, 0],
        [0, 90],
      ],
    };
    const fenced = slope.set('plot', values);
    values.boundaryM[1][0] = 1;
    slope.toJSON().tracks[0].sections.pop();
    expect(() => Object.assign(slope.sections[0], { lengthM: 1 })).toThrow(TypeError);
    expect(fenced.toJSON().site.plot.boundaryM[1]).toEqual([90, 0]);
    expect(JSON.stringify(slope)).toBe(before);

    const analysis = await analyze(slope);
    const report = analysis.report('forces');
    analysis.columns().speed_mps.fill(0);
    expect(analysis.report('forces')).toBe(report);
  });

  it('comes back whole from its file, its text and its ArrayBuffer', async () => {
    const { bytes } = await slope.export('coaster');
    for (const contents of [bytes, bytes.buffer, JSON.stringify(slope)])
      expect((await open(contents)).toJSON()).toEqual(slope.toJSON());
  });
});

it('fits an imported track afresh for a start speed, from its own copy of the file', async () => {
  const { bytes } = await slope.export('csv');
  const track = await open(bytes);
  bytes.fill(0);
  const analysis = await analyze(track, { ...LOSSLESS, speed: 5 });
  expect(track.assumptions).not.toEqual([]);
  expect(analysis.summary.assumptions).toEqual([]);
  expect(analysis.columns().speed_mps.at(-1)).toBeCloseTo(Math.sqrt(5 ** 2 + 2 * GRAVITY_MPS2 * 20), 1);
});

it.each([
  ['options has no “rows”. It can have speed,', () => analyze(slope, { rows: 1 })],
  ['options.row must be a whole number', () => analyze(slope, { row: 0 })],
  ['options.friction must be a number', () => analyze(slope, { friction: Number.NaN })],
  ['options must be an object', () => analyze(slope, null)],
  ['row must be from 1 to 1,', () => analyze(slope, { cars: 1, row: 2 })],
  ['cannot have sensor with row', () => analyze(slope, { sensor: 'Nose', row: 1 })],
  ['Is an await missing?', () => analyze(open(JSON.stringify(slope)))],
  ['expected a design', () => analyze(slope.toJSON())],
  ['expected a recording', () => compare(slope, slope)],
  ['nothing to ride', () => analyze(createDesign())],
  ['name must be text', () => createDesign(5)],
  ['takes a file’s contents', () => open(undefined)],
  ['not its name', () => open('ride.coaster')],
  ['neither a Camelback design nor', () => open('Dear diary')],
  ['options.trim must', () => open(stillPhone, { trim: { startS: 5, endS: 1 } })],
  ['the kind of section must be one of straight,', () => slope.add('constructor')],
  ['has an unknown field, “height”', () => slope.add('hill', { height: 5 })],
  ['heightM must be a number from', () => slope.change('s2', { heightM: undefined })],
  ['values.devices[0].kind must be one of station,', () => slope.change('Top', { devices: [{ kind: 'rocket' }] })],
  ['values.kind cannot be set', () => slope.change('Top', { kind: 'loop' })],
  ['no section with the name or id “Loop”', () => slope.remove('Loop')],
  ['Give an id: s1, s3', () => slope.change('Run-out', { name: 'Top' }).remove('Top')],
  ['the group must be one of', () => slope.set('sections', {})],
  ['train.cars must be a whole number', () => slope.set('train', { cars: 2.5 })],
  ['the format must be one of', () => slope.export('pdf')],
  ['the kind of report must be one of', async () => (await analyze(slope)).report('pdf')],
  ['no study of loose articles', async () => (await analyze(slope)).report('landings')],
  ['has no sections', async () => (await analyze(await open(stillPhone))).report('sections')],
])('refuses misuse, and says: %s', async (message, misuse) => {
  const error = await Promise.resolve()
    .then(misuse)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});
