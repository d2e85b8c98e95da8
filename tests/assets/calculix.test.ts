// An example's frame is exported, and solved again by CalculiX.
import { max, range, sum } from 'd3-array';
import Papa from 'papaparse';
import { beforeAll, expect, it } from 'vitest';
import { rideDesign } from '../../shared/analysis/report/report';
import { surroundingsOf } from '../../shared/analysis/ride/surroundings';
import { structureOf } from '../../shared/analysis/structure/structureOf';
import { reportWritersOf } from '../../shared/report/reportWriters';
import { differencesFrom, type SolvedStep, solveWithCalculix } from '../support/calculix';
import { example } from '../support/examples';

const TOLERANCE = 0.03;
/** The pressure of the wind that trains run in, over that of the storm. */
const RUNNING_WIND = (15 / 40) ** 2;

const design = example('firecrest');
const ride = rideDesign(design.tracks[0], surroundingsOf(design));
const write = reportWritersOf(design.name, ride, {});
let solved: SolvedStep[] = [];

beforeAll(() => {
  solved = solveWithCalculix(write.calculix());
}, 120_000);

it('agrees at every footer and every node, under its weight, the wind and the train', () => {
  const steps = differencesFrom(solved, structureOf(ride), ride.ground);
  expect(steps.map(({ title }) => title).join()).toMatch(/^Dead load,A storm.*A storm.*moves the frame most.*down/);
  expect(solved).toHaveLength(steps.length);
  for (const { title, reactions, moves } of steps) {
    expect(reactions, title).toBeLessThan(TOLERANCE);
    expect(moves, title).toBeLessThan(TOLERANCE);
  }
});

it('finds the loads in the table of footers, and none beyond them', () => {
  const footers = Papa.parse(write.footers(), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
  expect(footers.length).toBeGreaterThan(50);
  expect(solved[0].reactionsN.size).toBe(footers.length);
  for (const [index, footer] of footers.entries()) {
    const [deadKn, eastKn, southKn, ...trainsKn] = solved.map(({ reactionsN }) => reactionsN.get(index + 1).y / 1000);
    expect(Math.abs(footer.dead_kn - deadKn)).toBeLessThan(TOLERANCE * Math.abs(deadKn) + 0.001);
    const stormKn = Math.hypot(eastKn, southKn);
    const worstKn = (sign) =>
      sign * deadKn + Math.max(stormKn, ...trainsKn.map((kn) => sign * kn + RUNNING_WIND * stormKn));
    expect((1 + TOLERANCE) * footer.max_down_kn + 0.1).toBeGreaterThan(worstKn(1));
    expect((1 + TOLERANCE) * footer.max_up_kn + 0.1).toBeGreaterThan(worstKn(-1));
  }
  const weightN = sum(solved[0].reactionsN.values(), ({ y }) => y);
  expect(weightN / 9.80665 / structureOf(ride).loads.massKg).toBeCloseTo(1, 2);
});

it('finds the greatest deflection that is reported', () => {
  const [, east, south, train] = solved.map(({ movesM }) => movesM);
  const inStormM = (node) =>
    max(range(0, Math.PI, 0.05), (angle) =>
      east.get(node).clone().multiplyScalar(Math.cos(angle)).addScaledVector(south.get(node), Math.sin(angle)).length(),
    );
  const farthestM = max(train, ([node, move]) =>
    Math.max(inStormM(node), move.length() + RUNNING_WIND * inStormM(node)),
  );
  expect(Math.abs(structureOf(ride).loads.maxDeflectionM / farthestM - 1)).toBeLessThan(TOLERANCE);
});
