import { sum } from 'd3-array';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { supportedTracksOf } from '../../../shared/analysis/clearance/structures';
import { structureOf } from '../../../shared/analysis/structure/structureOf';
import { billOf } from '../../../shared/structure/loads/bill';
import { loadStructure } from '../../../shared/structure/loads/loadStructure';
import { SIZES, SIZES_OF } from '../../../shared/structure/supports/sizes';
import { beamBetween, nodeOn, supportOf } from '../../../shared/structure/supports/support';
import { designOf, frameOf, G, LOSSLESS, ride, section, straight } from '../../support/designs';
import { stored } from '../../support/park';

const HEIGHT_M = 20;
const POST_M = HEIGHT_M - 0.85;
/** Up to the middle of the box spine. */
const FREE_M = HEIGHT_M - 0.575;
const CAR = { ...LOSSLESS, cars: 1, carMassKg: 4850, rowsPerCar: 1, seatsPerRow: 2, heartlineM: 0 };
const CAR_N = 5000 * G;
/** EN 10210-2 lists these for a 610 × 16 tube. */
const TUBE = { massKgPerM: 234, inertiaM4: 131_781e-8 };

const within = (actual, expected, share = 0.01) => expect(Math.abs(actual / expected - 1)).toBeLessThan(share);
const level = (sections, speedMps = 5) =>
  ride(designOf(sections, { train: CAR, start: { yM: HEIGHT_M } }), { speedMps });

/** A plumb post, in as many beams as `pieces`. */
function post(report, distanceM, { size = '610x16', isSizeFixed = true, pieces = 1, stands = true } = {}) {
  const { x, z } = frameOf(report.track, distanceM).position;
  const at = (piece) => new Vector3(x, POST_M * (1 - piece / pieces), z);
  const nodes = [
    { kind: 'track', distanceM, place: at(0) },
    ...Array.from({ length: pieces - 1 }, (_, piece) => ({ kind: 'joint', place: at(piece + 1) })),
    { kind: stands ? 'footer' : 'joint', radiusM: 1, place: at(pieces) },
  ];
  const beams = nodes.slice(1).map((to, piece) => ({ ...beamBetween(nodes[piece], to, SIZES[size]), isSizeFixed }));
  return supportOf({ id: `post ${distanceM}`, distanceM, beams });
}

const loadsOf = (report, supports, hasRoom = () => true) =>
  loadStructure({ track: supportedTracksOf(report)[0], supports, runs: [report.run], ground: report.ground, hasRoom })
    .loads;

const eulerN = (lengthM) => (Math.PI ** 2 * 210e9 * TUBE.inertiaM4) / lengthM ** 2;

describe('a short track on one mast', () => {
  const report = level([straight(4)]);
  const loads = loadsOf(report, [post(report, 2)]);
  const [{ beams, footers }] = loads.supports;

  test('weighs on its footer with the mast, and the train adds its weight and a fifth', () => {
    within(beams[0].massKg, TUBE.massKgPerM * POST_M);
    within(footers[0].deadN, loads.massKg * G, 1e-6);
    within(footers[0].maxDownN - footers[0].deadN, 1.2 * CAR_N);
    expect(footers[0].maxUpN).toBe(0);
    within(loads.maxWheelLoadN, CAR_N / 2);
  });

  test.each([1, 4])('buckles at Euler’s load for a free head, though it is drawn as %d beams', (pieces) => {
    const [mast] = loadsOf(report, [post(report, 2, { pieces })]).supports;
    within(mast.beams.at(-1).bucklingMargin * footers[0].maxDownN, eulerN(2 * FREE_M));
  });

  test('takes the storm’s drag on the mast and the track as shear', () => {
    const pressureAt = (heightM) => 0.85 * 0.5 * 1.225 * 40 ** 2 * (heightM / 10) ** (2 / 9.5);
    const [onMastN, onTrackN] = [pressureAt(POST_M / 2) * 0.7 * 0.61 * POST_M, pressureAt(HEIGHT_M) * 1.6 * 0.7 * 4];
    within(footers[0].maxShearN, onMastN + onTrackN);
  });
});

test('a brace shortens a post for buckling only once it is held both ways', () => {
  const report = level([straight(4)]);
  const thrustAtBucklingN = (ways) => {
    const mast = post(report, 2);
    const middle = nodeOn(mast.beams[0], 0.5);
    const feet = ways.map((way) => ({ kind: 'footer', radiusM: 1, place: mast.beams[0].to.clone().add(way) }));
    const braces = feet.map((foot) => ({ ...beamBetween(middle, foot, SIZES['60.3x4'], 'brace'), isSizeFixed: true }));
    const [{ beams, footers }] = loadsOf(report, [supportOf({ ...mast, beams: [...mast.beams, ...braces] })]).supports;
    return beams[0].bucklingMargin * footers[0].maxDownN;
  };
  const [east, south] = [new Vector3(8, 0, 0), new Vector3(0, 0, 8)];
  within(thrustAtBucklingN([east]), eulerN(1.2 * FREE_M));
  // The upper half is a little longer, and has a little less thrust.
  within(thrustAtBucklingN([east, south]), eulerN((1.2 * POST_M) / 2), 0.03);
});

test('each leg of a narrow A-frame buckles by itself', () => {
  const report = level([straight(4)]);
  const [head] = post(report, 2).nodes;
  const apex = { kind: 'joint', place: head.place.clone().add(new Vector3(1, 0, 0)) };
  const feet = [-1.5, 1.5].map((eastM) => ({
    kind: 'footer',
    radiusM: 1,
    place: apex.place.clone().add(new Vector3(eastM, -POST_M, 0)),
  }));
  const beams = [head, ...feet].map((end) => ({ ...beamBetween(apex, end, SIZES['610x16']), isSizeFixed: true }));
  const [frame] = loadsOf(report, [supportOf({ id: 'frame', distanceM: 2, beams })]).supports;
  within(frame.beams[1].bucklingMargin * frame.footers[0].maxDownN, eulerN(1.2 * Math.hypot(POST_M, 1.5)), 0.02);
});

test('loads say when the train has not got round', () => {
  const stalled = level([straight(10), section('hill', { heightM: 10 })]);
  expect([stalled, level([straight(10)])].map((report) => loadsOf(report, [post(report, 5)]).endsEarly)).toEqual([
    true,
    false,
  ]);
});

test('a flat turn pushes its footers outwards by mv²/r', () => {
  const report = level([section('turn', { turnDeg: 90, radiusM: 30, bankDeg: 0 })], 20);
  const atM = report.track.bones.lengthM / 2;
  const [{ footers }] = loadsOf(report, [post(report, atM, { size: '1219x25' })]).supports;
  const [{ footers: standing }] = loadsOf(level([section('turn', { turnDeg: 90, radiusM: 30, bankDeg: 0 })], 0.5), [
    post(report, atM, { size: '1219x25' }),
  ]).supports;
  const pushN = (1.2 * 5000 * 20 ** 2) / 30;
  // Without the push the storm governs. In the running wind its drag is (15/40)² as much.
  expect(footers[0].maxShearN).toBeGreaterThan(pushN);
  expect(footers[0].maxShearN).toBeLessThan(1.42 * pushN + (15 / 40) ** 2 * standing[0].maxShearN);
});

describe('sizing', () => {
  const report = level([straight(4)]);
  const [chosen] = loadsOf(report, [post(report, 2, { size: '273x6.3', isSizeFixed: false })]).supports[0].beams;

  test('takes a size that carries the load, where each lighter one is too weak or too slender', () => {
    expect(chosen.utilisation).toBeLessThanOrEqual(0.85);
    for (const { name, widthM, wallM } of SIZES_OF.steel.filter(({ areaM2 }) => areaM2 < SIZES[chosen.size].areaM2)) {
      const slenderness = (2 * FREE_M) / (Math.hypot(widthM, widthM - 2 * wallM) / 4);
      const { utilisation } = loadsOf(report, [post(report, 2, { size: name })]).supports[0];
      expect(utilisation > 0.85 || slenderness > 150, name).toBe(true);
    }
  });

  test('keeps to the room that there is, and then says that the beam is overloaded', () => {
    const [{ beams }] = loadsOf(
      report,
      [post(report, 2, { size: '273x6.3', isSizeFixed: false })],
      () => false,
    ).supports;
    expect(beams[0].size).toBe('273x12.5');
    expect(beams[0].utilisation).toBeGreaterThan(1);
  });
});

test('track that reaches no footer is listed, and loads nothing', () => {
  const report = level([straight(10)]);
  const loads = loadsOf(report, [post(report, 5, { stands: false })]);
  expect(loads.loose.supportIds).toEqual(['post 5']);
  expect(loads.loose.spans).toEqual([{ startM: 0, endM: expect.closeTo(10, 3) }]);
  expect(loads.maxUtilisation).toBe(0);
});

describe('a whole coaster', () => {
  const report = ride(stored('firecrest'));
  const { loads } = structureOf(report);

  test('has a bill that adds up to its mass and its length', () => {
    const { lines, massKg, footers } = billOf(loads);
    within(massKg.steel, loads.massKg, 1e-9);
    within(
      sum(lines, ({ part, lengthM }) => (part === 'track' ? lengthM : 0)),
      report.track.bones.lengthM,
      0.03,
    );
    expect(footers.count).toBe(loads.supports.flatMap((support) => support.footers).length);
  });

  test('stands on stouter legs in its hardest valley than in its station', () => {
    const { vertical } = report.trace.forces;
    const stoutestAt = (atM) => {
      const near = loads.supports.filter(({ distanceM }) => Math.abs(distanceM - atM) < 10);
      return Math.max(...near.flatMap(({ beams }) => beams.map(({ size }) => SIZES[size].areaM2)));
    };
    expect(stoutestAt(report.trace.distanceM[vertical.indexOf(Math.max(...vertical))])).toBeGreaterThan(stoutestAt(10));
  });
});
