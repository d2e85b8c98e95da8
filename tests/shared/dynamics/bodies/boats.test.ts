import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { withLakes } from '../../../../shared/design/edits/lakeEdits';
import { courseOf } from '../../../../shared/dynamics/course/course';
import { step } from '../../../../shared/dynamics/stepper/stepper';
import { placeTrain } from '../../../../shared/dynamics/stepper/trainState';
import { createBody } from '../../../../shared/dynamics/train/carBodies';
import { writeReportHtml } from '../../../../shared/report/html/reportHtml';
import { Basin } from '../../../../shared/site/Basin';
import { groundOf } from '../../../../shared/site/ground';
import { createLake } from '../../../../shared/site/lakes';
import { designOf, device, G, LOSSLESS, ride, rulesOf, section, straight, trackOf } from '../../../support/designs';
import { between, expectNear, maxOf, minOf, passing, peakOf, periodOf, speedPassing } from '../../../support/measure';
import { mismatchWithPath } from '../../../support/paths';

/** Its hull is 4.1 m by 1.82 m, and its keel 0.15 m above the rails. */
const BOAT = { ...LOSSLESS, cars: 1, carLengthM: 4.4, rowsPerCar: 4, seatsPerRow: 2, carMassKg: 1000 };
const [LENGTH_M, BEAM_M, KEEL_M] = [4.1, 1.82, 0.15];
const KG_PER_M = 1000 * LENGTH_M * BEAM_M;
/** The track runs north from the origin at a height of 3 m, and a channel's water is 0.42 m above it. */
const LEVEL_M = 3.42;

const boat = (body = {}, train = {}) => ({ ...BOAT, ...train, body: createBody('boat', body) });
const channel = (lengthM, currentMps = 2) => straight(lengthM, device('channel', { currentMps }));
const lake = (values) => createLake({ levelM: LEVEL_M, zM: -100, lengthM: 300, waveHeightM: 0, ...values });

function rideOn(lakes, sections, train, options) {
  const design = withLakes(designOf(sections, { train }), lakes);
  return ride(design, { site: design.site, ...options });
}

/** Let go in still water with no current, from the height that the rails held it at. */
function moored(train, durationS, lakes = [lake()]) {
  const design = withLakes(designOf([channel(200, 0)], { train }), lakes);
  const course = courseOf(trackOf(design), groundOf(design.site.terrain));
  const state = placeTrain(course, design.tracks[0].train, 100, 0);
  return Array.from({ length: 60 * durationS }, () => {
    step(course, [state]);
    return state.freeCars.swaysAt(state, 0)[0];
  });
}

describe('a boat at rest', () => {
  it('is in the report with its draught, and its lake’s name as text', () => {
    const page = writeReportHtml('Test', rideOn([lake({ name: '<Mere>' })], [channel(20)], boat()));
    expect(page).toContain(`<dt>Draught</dt><dd>${(1600 / KG_PER_M).toFixed(2)} m</dd>`);
    expect(page).toContain('&lt;Mere&gt;');
  });

  it.each([
    ['full', 100, 1600],
    ['empty', 0, 1000],
  ])('%s, displaces its own mass and bobs at the period of its draft', (_, loadPercent, massKg) => {
    const keelM = 3 + KEEL_M + moored(boat({}, { loadPercent }), 15).at(-1).heave.value;
    expectNear(KG_PER_M * (LEVEL_M - keelM), massKg, 0.001 * massKg);
    const bobbing = moored(boat({ heaveDragPerS: 0.2 }, { loadPercent }), 10, [lake({ levelM: 3.3 })]);
    const periodS = 2 * Math.PI * Math.sqrt(massKg / (KG_PER_M * G));
    expectNear(periodOf(bobbing.map(({ heave }) => heave.rate)), periodS, 0.005 * periodS);
  });

  it('lists toward its riders by the angle that its metacentre gives', () => {
    const emptySeats = [1, 2, 3, 4].map((row) => [row, 1]);
    const { roll, pitch } = moored(boat({}, { emptySeats }), 20).at(-1);
    const draftM = 1300 / KG_PER_M;
    const centreAboveKeelM = (1000 * 0.35 + 300 * 0.85) / 1300 - KEEL_M;
    const metacentricHeightM = draftM / 2 + BEAM_M ** 2 / (12 * draftM) - centreAboveKeelM;
    expectNear(Math.tan(roll.value), (300 * 0.28) / 1300 / metacentricHeightM, 0.001);
    expectNear(pitch.value, 0, 1e-6);
  });

  it('rises and falls with long waves', () => {
    const swell = lake({ waveHeightM: 0.6, waveLengthM: 60, depthM: 30 });
    const surfaceAt = (index) => new Basin(swell).surfaceAt(0, -100, (index + 1) / 60);
    const draftsM = moored(boat(), 20, [swell]).map(({ heave }, index) => surfaceAt(index) - 3 - KEEL_M - heave.value);
    expect(peakOf(draftsM.slice(600).map((draftM) => draftM - 1600 / KG_PER_M))).toBeLessThan(0.02);
  });
});

describe('a splash', () => {
  const wettedM = LEVEL_M - 3 - KEEL_M;

  it.each([
    [LEVEL_M, wettedM],
    [LEVEL_M + 0.2, wettedM + 0.2],
  ])('in a lake at %f m slows a boat as v·exp(−ρ·Cd·A·s / 2m)', (levelM, immersionM) => {
    const report = rideOn([lake({ levelM })], [straight(60)], boat({ splashDrag: 0.1, linearDragPerS: 0 }), {
      speedMps: 20,
    });
    const perM = (1000 * 0.1 * BEAM_M * immersionM) / (2 * 1600);
    expectNear(speedPassing(report, 50), 20 * Math.exp(-50 * perM), 0.01);
    expectNear(passing(report, report.forces.longitudinal, 50), (-perM * speedPassing(report, 50) ** 2) / G, 0.001);
  });
});

describe('a channel', () => {
  const sections = [straight(20), channel(120), straight(30, device('lift', { speedMps: 2 }))];
  const report = rideOn([lake({ zM: -85, lengthM: 220, waveHeightM: 0.3 })], sections, boat(), {
    speedMps: 14,
    row: 1,
    seat: 1,
  });
  const [{ places }] = report.run.cars;

  it('carries a boat at the speed of its current, and hands it back to the rails', () => {
    expectNear(speedPassing(report, 125), 2, 0.03);
    expect(report.summary).toMatchObject({ outcome: 'completed', findings: [] });
    for (const column of Object.values(places)) {
      expect(peakOf(between(report, column, 60, 120))).toBeGreaterThan(0.02);
      expect(peakOf(between(report, column, 143))).toBeLessThan(0.001);
    }
  });

  it('gives a seat the force that its own path takes', () => {
    const { forceG, speedMps } = mismatchWithPath(report, new Vector3(0.28, 1.1, 1.65));
    expect(maxOf(report.forces.vertical) - minOf(report.forces.vertical)).toBeGreaterThan(0.2);
    expect(forceG).toBeLessThan(0.01);
    expect(speedMps).toBeLessThan(0.01);
  });

  it.each([
    ['no-boat', [], sections, BOAT],
    ['submerged', [lake()], [straight(60)], BOAT],
    ['channel-level', [lake({ levelM: LEVEL_M + 0.3 })], sections, boat()],
    ['swamped', [], sections, boat({}, { carMassKg: 6000 })],
    ['channel-tilt', [], [section('curve', { exitPitchDeg: -12, devices: [device('channel')] })], boat()],
  ])('reports %s', (rule, lakes, layout, train) => {
    expect(rulesOf(rideOn(lakes, layout, train, { speedMps: 8 }))).toContain(rule);
  });

  it('gives finite forces for an absurdly light hull', () => {
    const raft = boat(
      { splashDrag: 2, heaveDragPerS: 10 },
      { carMassKg: 50, carLengthM: 20, seatsPerRow: 10, loadPercent: 0 },
    );
    const { forces } = rideOn([], [straight(30), channel(60, 8)], raft, { speedMps: 30 });
    expect(Object.values(forces).every((column) => column.every(Number.isFinite))).toBe(true);
  });
});

describe('a lake', () => {
  it('has its bed under its water and its bank above, whatever the land was', () => {
    const design = withLakes(designOf([]), [lake({ headingDeg: 30, lengthM: 120, waveHeightM: 0.2 })]);
    const ground = groundOf({ ...design.site.terrain, landform: 'hills' });
    const [basin] = ground.basins;
    expectNear(ground.heightAt(0, -100), LEVEL_M - 2.5, 1e-9);
    for (const { x, y } of basin.shore(24)) expectNear(basin.insideM(x, y), 0, 1e-9);
    for (const { x, y } of basin.shore(24, -3)) expect(ground.heightAt(x, y)).toBeLessThan(LEVEL_M);
    for (const { x, y } of basin.shore(24, 5)) expect(ground.heightAt(x, y)).toBeGreaterThan(LEVEL_M + 0.1);
  });

  it('has waves that travel at √(gλ/2π) in deep water, and at √(gd) in shallow', () => {
    const speedMps = (values) => {
      const [{ frequencyRadPerS, eastPerM, southPerM }] = new Basin(lake(values)).waves;
      return frequencyRadPerS / Math.hypot(eastPerM, southPerM);
    };
    expectNear(speedMps({ waveLengthM: 9, depthM: 30 }), Math.sqrt((G * 9) / (2 * Math.PI)), 1e-6);
    expectNear(speedMps({ waveLengthM: 60, depthM: 1 }), Math.sqrt(G), 0.01);
  });
});
