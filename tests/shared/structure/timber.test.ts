import { pairs } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { structureOf } from '../../../shared/analysis/structure/structureOf';
import { changeSection, sectionsOf } from '../../../shared/design/edits/edits';
import { frameOf, section, straight } from '../../support/designs';
import { rectangle, rideOnSite, supportsOnSite, withArea, withPath } from '../../support/sites';
import { cutsOf, riderBoxes } from '../../support/supportCuts';
import { banked, crossing, sideBySide, stacked, steepDrop, woodenRide } from '../../support/woodenRides';

/** It runs north from the origin, along x = 0. */
const level = (yM) => woodenRide([straight(60)], yM);
const laid = (design) => supportsOnSite(rideOnSite(design));
const runOf = ({ from, to }) => to.clone().sub(from).toArray().map(Math.abs);
/** The beams that run along just these of the axes x, y and z. */
const running = ({ beams }, axes) =>
  beams.filter((beam) => runOf(beam).every((lengthM, axis) => lengthM > 0.1 === axes.includes('xyz'[axis])));
const restsOnOthers = ({ beams, nodes }) => nodes.some((node) => node.kind === 'onBeam' && !beams.includes(node.beam));
const lowestOf = (beams) => Math.min(...beams.flatMap(({ from, to }) => [from.y, to.y]));

describe('a bent', () => {
  it('has a ledger under both rails on two posts, chords and diagonals across, and ribbons to the one before', () => {
    const bents = laid(level(8));
    expect(bents.length).toBeGreaterThanOrEqual(19);
    for (const bent of bents.slice(1)) {
      const bearings = bent.nodes.filter(({ kind }) => kind === 'track');
      expect(bearings.map(({ place }) => Math.abs(place.x))).toEqual([expect.closeTo(0.55), expect.closeTo(0.55)]);
      expect(running(bent, 'y').map(({ to }) => [Math.abs(to.x), to.y])).toEqual(
        Array(2).fill([expect.closeTo(1.3), 0]),
      );
      expect(running(bent, 'x').filter(({ role }) => role === 'brace')).toHaveLength(2);
      expect(running(bent, 'xy').length).toBeGreaterThanOrEqual(2);
      expect(running(bent, 'z')).toHaveLength(4);
    }
    expect(bents.filter((bent) => running(bent, 'yz').length > 0).length).toBeGreaterThan(bents.length / 2);
  });

  it('has batter braces on both sides when it is tall', () => {
    for (const { footers } of laid(level(20))) {
      const outM = footers.map(({ place }) => place.x).sort((a, b) => a - b);
      expect(outM).toHaveLength(4);
      expect(Math.min(-outM[0], outM[3])).toBeGreaterThan(3.5);
    }
  });

  it('has one on the outside of a turn', () => {
    const ride = rideOnSite(banked(30));
    const middleM = ride.track.bones.lengthM / 2;
    const inTurn = supportsOnSite(ride).filter(({ distanceM }) => Math.abs(distanceM - middleM) < 10);
    expect(inTurn.length).toBeGreaterThan(4);
    for (const { distanceM, footers } of inTurn) {
      const frame = frameOf(ride.track, distanceM);
      const outwards = frame.curvature().setY(0).normalize().negate();
      const outM = footers.map(({ place }) => place.clone().sub(frame.position).dot(outwards));
      expect([outM.length, Math.max(...outM) > 2.8, Math.min(...outM) > -1.6]).toEqual([3, true, true]);
    }
  });

  it('is only stubs under track that is too low for a ledger', () => {
    const bents = laid(level(0.62));
    expect(bents.length).toBeGreaterThanOrEqual(19);
    for (const bent of bents) expect(running(bent, 'y')).toEqual(bent.beams);
  });

  it('is unchanged by an edit that is not near it', () => {
    const before = woodenRide([straight(40), section('turn', { turnDeg: 20, bankDeg: 0 }), straight(30)], 14);
    const after = changeSection(before, sectionsOf(before)[1].id, { turnDeg: 50 });
    const shapesOf = (design) =>
      laid(design)
        .filter(({ distanceM }) => distanceM < 33)
        .map(({ beams }) => beams.flatMap(({ from, to }) => [...from, ...to].map((atM) => Math.round(1000 * atM) + 0)));
    expect(shapesOf(before).length).toBeGreaterThan(9);
    expect(shapesOf(after)).toEqual(shapesOf(before));
  });
});

/** All timber, held every few metres, and out of the riders' reach. */
function expectHeldInTimber(design) {
  const ride = rideOnSite(design);
  const supports = supportsOnSite(ride);
  expect(new Set(supports.flatMap(({ beams }) => beams.map(({ size }) => size.material)))).toEqual(new Set(['timber']));
  expect(Math.max(...pairs(supports, (one, next) => next.distanceM - one.distanceM))).toBeLessThan(6.5);
  const unusual = supports.filter(({ footers }, index) => footers.length < 2 || index % 8 === 0);
  expect(cutsOf(unusual, ride.track.bones, riderBoxes(ride.train))).toEqual([]);
  return { ride, supports, carried: supports.filter(({ footers }) => footers.length === 0) };
}

function expectToCarry(ride) {
  const { loose, maxUtilisation } = structureOf(ride).loads;
  expect(loose).toEqual({ spans: [], supportIds: [] });
  expect(maxUtilisation).toBeLessThanOrEqual(1);
}

describe('wooden structure', () => {
  it('bridges track below, with an opening that is not much taller than the riders need', () => {
    const { carried } = expectHeldInTimber(crossing(14));
    expect(carried.length).toBeGreaterThan(0);
    expect(carried.every(restsOnOthers)).toBe(true);
    // The rails below are at 2.5 m, and those above at 16.5 m.
    expect(lowestOf(carried.flatMap(({ beams }) => beams))).toBeLessThan(9.5);
  });

  it('crosses on girders where there is no room for a truss', () => {
    const { carried } = expectHeldInTimber(crossing(3.4));
    expect(carried.length).toBeGreaterThan(0);
    for (const bent of carried) expect(running(bent, 'y')).toEqual([]);
  });

  it('bridges a path', () => {
    const path = [
      [-30, -30],
      [30, -30],
    ];
    const { ride, carried } = expectHeldInTimber(withPath(level(7), path, 8));
    expect(carried.length).toBeGreaterThanOrEqual(2);
    expect(lowestOf(carried.flatMap(({ beams }) => beams))).toBeGreaterThan(2.5);
    expectToCarry(ride);
  });

  it('bridges a keep-out area of 20 m', () => {
    const { ride, supports } = expectHeldInTimber(withArea(level(7), rectangle(-30, -40, 30, -20)));
    expect(supports.flatMap(({ footers }) => footers).filter(({ place }) => Math.abs(place.z + 30) < 10)).toEqual([]);
    expectToCarry(ride);
  });

  it('straddles stacked track with portals, on whose posts the lower ledgers rest', () => {
    const { ride, supports, carried } = expectHeldInTimber(stacked());
    expect(carried.length).toBeGreaterThan(4);
    for (const { nodes, distanceM } of carried) {
      const { x, y } = frameOf(ride.track, distanceM).position;
      const hosts = supports.filter(({ beams }) =>
        nodes.some(({ beam }) => beam?.ends[1].kind === 'footer' && beams.includes(beam)),
      );
      expect([x, y]).toEqual([expect.closeTo(0), expect.closeTo(3)]);
      expect(hosts.map((host) => frameOf(ride.track, host.distanceM).position.y)).toContainEqual(expect.closeTo(10));
    }
  });

  it('has one row of posts between two tracks that run side by side', () => {
    const { supports } = expectHeldInTimber(sideBySide(3.4));
    const feet = supports.flatMap(({ footers }) => footers.map(({ place }) => place));
    const inRow = (xM) => feet.filter(({ x, z }) => Math.abs(x - xM) < 1 && z > -30 && z < -12).length;
    expect([inRow(-1.3), inRow(1.7), inRow(4.7)]).toEqual([6, 6, 6]);
  });

  it('holds an overbanked turn', () => expectToCarry(expectHeldInTimber(banked(100)).ride));

  it('hangs the ledgers of a steep drop on the posts of its crest', () => {
    const { ride, carried } = expectHeldInTimber(steepDrop(88));
    expect(carried.length).toBeGreaterThan(0);
    expectToCarry(ride);
  });
});
