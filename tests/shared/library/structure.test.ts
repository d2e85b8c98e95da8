import { WebIO } from '@gltf-transform/core';
import { max, mean, sum } from 'd3-array';
import Papa from 'papaparse';
import { beforeAll, describe, expect, it } from 'vitest';
import { analyze, createDesign, open } from '../../../shared';
import { GRAVITY_MPS2 } from '../../../shared/core';
import { kindOfExisting } from '../../../shared/formats/replacing';

const KINDS = ['footers', 'members', 'bill', 'wheels', 'calculix'] as const;
const TRAIN = { cars: 2, carMassKg: 1000, loadPercent: 0, friction: 0, dragPerM: 0 };
const turn = createDesign('Turn\n*STEP')
  .set('train', TRAIN)
  .set('start', { yM: 8, speedMps: 12 })
  .add('straight', { name: '=Approach', lengthM: 30 })
  .add('turn', { name: 'Flat turn', turnDeg: 120, radiusM: 30, bankDeg: 0, side: 'left' });

const rowsOf = (csv) => Papa.parse(csv, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
const totalOf = (rows, column) => sum(rows, (row) => row[column]);

describe('the structure of a level turn', () => {
  let analysis: Awaited<ReturnType<typeof analyze>>;
  beforeAll(async () => {
    analysis = await analyze(turn, { structure: true });
  });

  it('is left out unless it is asked for', async () => {
    const plain = await analyze(turn);
    expect(plain.summary).not.toHaveProperty('structure');
    expect(plain.report('html') + plain.report('text')).not.toContain('concept estimate');
  });

  it('has one mass in the summary, the bill, the members and under the footers', () => {
    const { mass_kg, max_utilisation, max_deflection_m } = analysis.summary.structure;
    const [footers, members, bill] = ['footers', 'members', 'bill'].map((kind) => rowsOf(analysis.report(kind)));
    const carriedKg = (1000 * totalOf(footers, 'dead_kn')) / GRAVITY_MPS2;
    for (const massKg of [carriedKg, totalOf(members, 'mass_kg'), totalOf(bill, 'mass_kg')])
      expect(massKg / mass_kg).toBeCloseTo(1, 3);
    expect(max(members, (row) => row.utilisation)).toBeCloseTo(max_utilisation, 3);
    expect(max(members, (row) => row.max_deflection_m)).toBeCloseTo(max_deflection_m, 3);
    const piecesOf = (part) => sum(bill, (row) => (row.part === part ? row.pieces : 0));
    expect(piecesOf('footers')).toBe(footers.length);
    expect(piecesOf('supports')).toBe(members.filter(({ role }) => role !== 'track').length);
  });

  it('lists each tube with the mass of its size and its length', () => {
    const tubes = rowsOf(analysis.report('members')).filter(({ role }) => role !== 'track');
    expect(tubes.length).toBeGreaterThan(5);
    for (const tube of tubes) {
      const [diameterM, wallM] = tube.size.split('x').map((mm) => mm / 1000);
      const lengthM = Math.hypot(...['x', 'y', 'z'].map((axis) => tube[`to_${axis}_m`] - tube[`from_${axis}_m`]));
      expect(Math.abs(tube.mass_kg - 7850 * Math.PI * (diameterM - wallM) * wallM * lengthM)).toBeLessThan(1);
    }
    expect(tubes[0].section).toBe("'=Approach");
  });

  it('has wheels that carry each car’s weight, and push it round the turn with m·v²/r', () => {
    const rows = rowsOf(analysis.report('wheels'));
    expect(rows).toHaveLength(TRAIN.cars * analysis.columns().time_s.length);
    const upKn = (row) => row.left_running_kn + row.right_running_kn - row.left_upstop_kn - row.right_upstop_kn;
    expect(mean(rows, upKn)).toBeCloseTo(GRAVITY_MPS2, 1);
    expect(max(rows, (row) => row.left_side_kn)).toBeCloseTo(12 ** 2 / 30, 1);
    expect(max(rows, (row) => row.right_running_kn)).toBeGreaterThan(max(rows, (row) => row.left_running_kn));
  });

  it('is called a concept estimate, in the reader’s units', () => {
    const page = analysis.report('html', { units: 'imperial' });
    for (const text of [page, analysis.report('text')]) {
      expect(text).toMatch(/concept estimate.*fatigue.*joints.*soil/);
      expect(text).not.toMatch(/\bsafe/i);
    }
    expect(page).toMatch(/Bill of materials.*Steel tube.*Hardest-worked supports.*Footers pressed hardest.*kip/s);
  });

  it('keeps the design’s name to a comment in the frame', () => {
    expect(analysis.report('calculix').split('\n')[1]).toBe('** Turn *STEP');
  });

  it.each(KINDS)('writes %s in a way that a later export may replace', (kind) => {
    for (const dialect of ['comma', 'semicolon']) {
      const bytes = new TextEncoder().encode(analysis.report(kind, { dialect }));
      expect(kindOfExisting(bytes, 'old.csv')).toBe('replaceable');
    }
  });
});

it('draws stouter supports under a heavier train in a glTF model', async () => {
  async function breadthOfSupportsM(carMassKg) {
    const level = createDesign().set('train', { cars: 2, carMassKg }).set('start', { yM: 3, speedMps: 10 });
    const { bytes } = await level.add('straight', { lengthM: 20 }).export('glb');
    const nodes = (await new WebIO().readBinary(bytes)).getRoot().listNodes();
    const parts = nodes
      .find((node) => node.getName() === 'Supports')
      .getMesh()
      .listPrimitives();
    const places = parts.flatMap((part) => [...part.getAttribute('POSITION').getArray()]);
    return mean(
      places.filter((_, index) => index % 3 === 0),
      Math.abs,
    );
  }
  expect(await breadthOfSupportsM(10_000)).toBeGreaterThan(1.02 * (await breadthOfSupportsM(300)));
});

describe('an overloaded coaster beside a light one', () => {
  const pair = createDesign('Light')
    .add('straight', { lengthM: 6 })
    .addCoaster('Heavy')
    .set('train', { cars: 1, carMassKg: 10_000 })
    .set('look', { trackStyle: 'wooden' })
    .add('turn', { turnDeg: 45, radiusM: 20, bankDeg: 0 })
    .add('straight', { lengthM: 8, devices: [{ kind: 'station' }] });
  const faultsOf = async (design, options) =>
    (await analyze(design, { speed: 25, ...options })).summary.findings
      .map(({ coaster, rule }) => `${coaster} ${rule}`)
      .join();

  it.each(['Light', 'Heavy'])('is a finding with %s picked, once the structure is asked for', async (coaster) => {
    expect(await faultsOf(pair, { coaster })).not.toContain('overloaded');
    expect(await faultsOf(pair, { coaster, structure: true })).toContain('Heavy overloaded');
  });

  it.each(['Light', 'Heavy'])('is always one with %s picked, if its supports have been changed', async (coaster) => {
    const file = pair.toJSON();
    const [, heavy] = file.tracks;
    heavy.supports = {
      styles: [{ sectionId: heavy.sections[0].id, spacingM: 6 }],
      removed: [],
      painted: [],
      placed: [],
    };
    expect(await faultsOf(await open(JSON.stringify(file)), { coaster })).toContain('Heavy overloaded');
  });
});

it('says that a recording has no structure', async () => {
  const rows = Array.from({ length: 200 }, (_, row) => `${row / 20},0,9.81,0`);
  const recording = await open(['t,ax,ay,az', ...rows].join('\n'));
  const complaint = 'this is a recording, and has no track, supports or wheels';
  await expect(analyze(recording, { structure: true })).rejects.toThrow(complaint);
  const analysis = await analyze(recording);
  for (const kind of KINDS) expect(() => analysis.report(kind)).toThrow(complaint);
});
