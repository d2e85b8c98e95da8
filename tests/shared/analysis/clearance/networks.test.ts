import { describe, expect, it } from 'vitest';
import { sitedTrackOf } from '../../../../shared/analysis/clearance/gap';
import { gapsOf } from '../../../../shared/analysis/clearance/gaps';
import { supportsAround } from '../../../../shared/analysis/clearance/structures';
import { surroundingsOf } from '../../../../shared/analysis/ride/surroundings';
import { ruleOf } from '../../../../shared/analysis/rules/registry';
import { withFirst } from '../../../../shared/design/document/coasters';
import { changeSettings } from '../../../../shared/design/edits/edits';
import { changeTerrain } from '../../../../shared/design/edits/siteEdits';
import { findFix } from '../../../../shared/tools/fix/findFix';
import { digOut } from '../../../../shared/tools/land/sculpt';
import { withBuilding } from '../../../support/buildings';
import { designOf, device, frameOf, LOSSLESS, ride, section, straight, trackOf } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { together } from '../../../support/neighbours';
import { cutsOf, riderBoxes } from '../../../support/supportCuts';
import { worded } from '../../../support/words';

// With the chest 1.1 m up, the envelope's roof is 2.22 m above the rails and its sides 1.44 m out.
// Box track reaches 0.85 m below its rails, and 0.65 m to each side.
const [ROOF_M, SIDE_M, SPINE_M] = [2.22, 1.44, 0.85];

/** It runs north from the origin, 20 m up. */
const layout = (sections, start = {}, train = {}) =>
  designOf(sections, { start: { yM: 20, speedMps: 4, ...start }, train: { ...LOSSLESS, cars: 2, ...train } });
/** The moving track is 16 m long, with its middle at z = −38. */
const moving = (kind, values = {}, ...rest) =>
  layout([straight(30), section(kind, { lengthM: 16, ...values }), straight(30)], ...rest);

const clashesOf = (design) =>
  ride(design, surroundingsOf(design))
    .summary.findings.filter((finding) => ruleOf(finding).isClash)
    .map(worded);
const sited = (design) => sitedTrackOf(design, trackOf(design));
const narrowGapsOf = (design) => gapsOf(sited(design), { withinM: 1, kinds: ['track', 'station'] });
const beamsOf = (supports) => supports.flatMap(({ beams }) => beams);

describe('a switch', () => {
  const aside = [section('curve', { lengthM: 40, turnDeg: 40, bankDeg: 0 }), straight(20)];
  const fork = (branch, main = [straight(90)], values = {}) =>
    layout([straight(30), section('switch', { visits: 0, ...values }), ...branch, section('branchEnd'), ...main]);

  it.each(['ahead', 'behind', 'deadEnd'])('is no clash and no narrow place, with a branch %s', (way) => {
    const design =
      way === 'deadEnd' ? fork([straight(30)], aside, { layout: way }) : fork(aside, undefined, { layout: way });
    expect(clashesOf(design)).toEqual([]);
    expect(narrowGapsOf(design)).toEqual([]);
  });

  it('is a clash where its two ways have not parted after 60 m', () => {
    expect(clashesOf(fork([straight(55)]))).toEqual([]);
    const design = fork([straight(80)]);
    const [finding, ...rest] = clashesOf(design);
    expect(rest).toEqual([]);
    expect(frameOf(trackOf(design), finding.distanceM).position.z).toBeLessThan(-(30 + 58));
  });

  it('has a branch that must clear the main line where it comes back across', () => {
    const back = (riseM) => {
      const helix = section('helix', { turnDeg: 270, radiusM: 20, riseM, bankDeg: 0, transitionM: 10 });
      return fork([helix, straight(40)]);
    };
    expect(clashesOf(back(ROOF_M + SPINE_M + 0.1))).toEqual([]);
    const findings = clashesOf(back(ROOF_M + SPINE_M - 0.4));
    expect(findings).toHaveLength(1);
    expectNear(findings[0].value, 0.4, 0.02);
  });

  it('has no rails beyond the tip of its branch', () => {
    const design = fork([straight(10), section('turn', { turnDeg: 90, radiusM: 20, bankDeg: 0 }), straight(20)]);
    const track = trackOf(design);
    const tip = frameOf(track, track.sections[4].endM).position;
    const hall = (gapM) => withBuilding(design, { sizeM: [4, 30, 4], xM: tip.x + 2 + gapM, zM: tip.z });
    expect(clashesOf(hall(0.5))).toEqual([]);
    expect(clashesOf(hall(-0.5))).toHaveLength(1);
  });

  // The table slides by half the track's width and the riders' reach, so the idle main line's edge is this far out.
  const SLIDE_M = 0.65 + SIDE_M + 0.65;
  /** Away from the branch. */
  const idleSide = -Math.sign(trackOf(fork(aside)).sections[3].exitFrame.position.x);

  it('needs room for its idle way beside another coaster, and that one is told too', () => {
    const beside = (gapM) =>
      together({
        Red: fork(aside),
        Blue: layout([straight(60)], { xM: idleSide * (SLIDE_M + SIDE_M + gapM), yM: 18.6 }),
      });
    expect(clashesOf(beside(0.05))).toEqual([]);
    const [own, other] = [0, 1].map((index) => clashesOf(withFirst(beside(-0.3), index)));
    expect(own).toMatchObject([{ message: expect.stringContaining('the room that the switch slides through') }]);
    expect(other).toMatchObject([{ message: expect.stringContaining('The sliding switch') }]);
    expectNear(own[0].value, 0.3, 0.02);
  });

  it('needs that room from its own coaster', () => {
    // A transfer table brings the line back beside the switch, and a little lower.
    const back = (gapM) => {
      const table = section('transferTable', {
        lengthM: 16,
        storageTracks: 0,
        spareTrains: 0,
        leavesBy: 'nearEnd',
        side: idleSide > 0 ? 'right' : 'left',
        slideM: SLIDE_M + SIDE_M + gapM,
      });
      const drop = section('dropTrack', { lengthM: 16, fallM: 0.7, brakingM: 0.7 });
      return fork(aside, [straight(40), drop, straight(20), table, straight(120)]);
    };
    expect(clashesOf(back(0.05))).toEqual([]);
    const findings = clashesOf(back(-0.3));
    expect(findings).toMatchObject([{ message: expect.stringContaining('the room that the switch slides through') }]);
    expectNear(findings[0].value, 0.3, 0.02);
  });

  it('needs that room from scenery and from the plot', () => {
    const pole = (gapM) =>
      withBuilding(fork(aside), { sizeM: [0.1, 30, 0.1], xM: idleSide * (SLIDE_M + 0.05 + gapM), zM: -33 });
    expect(clashesOf(pole(0.05))).toEqual([]);
    expect(clashesOf(pole(-0.3))).toMatchObject([{ rule: 'clearance' }]);

    const boundaryM = [
      [2, 50],
      [-99, 50],
      [-99, -200],
      [2, -200],
    ].map(([xM, zM]) => [idleSide * xM, zM]);
    expectNear(clashesOf(changeSettings(fork(aside), 'plot', { boundaryM }))[0].value, SLIDE_M - 2, 0.01);
  });

  it('may lead straight out of a station', () => {
    const platform = straight(30, device('station'));
    const design = layout([platform, section('switch', { visits: 0 }), ...aside, section('branchEnd'), straight(60)]);
    expect(clashesOf(design)).toEqual([]);
    expect(narrowGapsOf(design)).toEqual([]);
  });

  it('stands on supports that are under both ways, and in the way of neither', () => {
    const design = fork(aside);
    const track = trackOf(design);
    const [supports] = supportsAround(sited(design));
    const isOnRails = (atM) => track.sections.some(({ startM, endM }) => atM >= startM && atM <= endM);
    expect(supports.every(({ distanceM }) => isOnRails(distanceM))).toBe(true);
    expect(cutsOf(supports, track.bones, riderBoxes(design.tracks[0].train), isOnRails)).toEqual([]);
    const heads = supports.map(({ beams }) => beams[0].from);
    for (let atM = 0; atM < track.bones.lengthM; atM += 2) {
      const { position } = frameOf(track, atM);
      expect(Math.min(...heads.map((head) => head.distanceTo(position)))).toBeLessThan(13);
    }
    for (const head of heads) expect(heads.filter((other) => other.distanceTo(head) < 0.5)).toHaveLength(1);
  });
});

describe('moving track', () => {
  /** It turns the train round, and sends it on to the north. */
  const halfTurn = () => moving('turntable', { turnDeg: 180, leavesBy: 'nearEnd' });

  it.each([
    ['dropTrack', {}],
    ['dropTrack', { fallM: 0.5, brakingM: 0.5 }],
    ['dropTrack', { leavesBy: 'nearEnd' }],
    ['tiltTrack', { tiltDeg: -20 }],
    ['tiltTrack', { tiltDeg: 90 }],
    ['turntable', { turnDeg: 90 }],
    ['turntable', { turnDeg: 180, leavesBy: 'nearEnd' }],
    ['elevator', {}],
    ['transferTable', {}],
    ['transferTable', { slideM: 5 }],
  ])('clears the rails that it meets: %s %o', (kind, values) => {
    for (const train of [{}, { seatsPerRow: 6 }, { heartlineM: -1.2 }]) {
      expect(clashesOf(moving(kind, values, {}, train))).toEqual([]);
    }
    expect(narrowGapsOf(moving(kind, values))).toEqual([]);
  });

  it('may follow a station, or other moving track', () => {
    const [table, lift] = ['turntable', 'elevator'].map((kind) => section(kind, { lengthM: 16 }));
    expect(clashesOf(layout([straight(30, device('station')), table, lift, table, straight(30)]))).toEqual([]);
  });

  it('is highest part way through a tilt, at the corner of its riders’ reach', () => {
    const capped = (heightCapM) =>
      changeSettings(moving('tiltTrack', { tiltDeg: -90 }, { yM: 40 }), 'plot', { heightCapM });
    const topM = 40 + Math.hypot(8, ROOF_M);
    expect(clashesOf(capped(topM + 0.02))).toEqual([]);
    const findings = clashesOf(capped(48.1));
    expect(findings).toMatchObject([{ rule: 'height-cap', sectionId: 's2' }]);
    expectNear(findings[0].value, topM, 0.01);
  });

  it('must not dip into the ground', () => {
    const tipping = (yM) => moving('tiltTrack', { tiltDeg: -90, leavesBy: 'nearEnd' }, { yM });
    expect(clashesOf(tipping(Math.hypot(8, SPINE_M) + 0.05))).toEqual([]);
    const [finding] = clashesOf(tipping(7.5));
    expect(finding).toMatchObject({ rule: 'underground', sectionId: 's2' });
    expectNear(finding.value, -0.5, 0.01);
  });

  it('is dug out through its whole sweep', () => {
    const design = moving('tiltTrack', { tiltDeg: -90, leavesBy: 'nearEnd' }, { yM: 5 });
    const patches = digOut(design.site.terrain, trackOf(design), design.tracks[0].train);
    expect(clashesOf(design)).not.toEqual([]);
    expect(clashesOf(changeTerrain(design, { patches }))).toEqual([]);
  });

  it('is moved out from under the cap by Fix it', () => {
    const capped = changeSettings(moving('elevator', { liftM: 20 }), 'plot', { heightCapM: 41 });
    const { design } = findFix(capped, clashesOf(capped)[0]);
    expect(clashesOf(design)).toEqual([]);
    expect(trackOf(design).sections[2].exitFrame.position.y - 1.1 + ROOF_M).toBeLessThan(41);
  });

  it('must stay in the plot all the way round', () => {
    const boundaryM = [
      [-50, 50],
      [7, 50],
      [7, -200],
      [-50, -200],
    ];
    const findings = clashesOf(changeSettings(halfTurn(), 'plot', { boundaryM }));
    expect(findings[0]).toMatchObject({ rule: 'boundary', sectionId: 's2' });
    expectNear(findings[0].value, Math.hypot(8, SIDE_M) - 7, 0.01);
  });

  it('must clear scenery that it only swings past', () => {
    const pole = (fromMiddleM) => withBuilding(halfTurn(), { sizeM: [0.1, 30, 0.1], xM: fromMiddleM, zM: -38 });
    expect(clashesOf(pole(8.6))).toEqual([]);
    expect(clashesOf(pole(7.5))[0]).toMatchObject({ rule: 'clearance', sectionId: 's2' });
  });

  it('must clear its own track, all the way up', () => {
    // The helix brings the last straight back across the elevator's shaft.
    const across = (riseM) =>
      layout([
        straight(30),
        section('elevator', { lengthM: 16, liftM: 20 }),
        straight(8),
        section('helix', { turnDeg: 270, radiusM: 20, riseM, bankDeg: 0, transitionM: 10 }),
        straight(40),
      ]);
    expect(clashesOf(across(ROOF_M + SPINE_M + 0.1))).toEqual([]);
    expect(clashesOf(across(-20 - ROOF_M - SPINE_M - 0.1))).toEqual([]);
    expect(clashesOf(across(-10))).toMatchObject([
      { sectionId: 's2', message: expect.stringContaining('into the sweep of the moving track in “Elevator”') },
    ]);
    expectNear(clashesOf(across(-20 - ROOF_M - SPINE_M + 0.3))[0].value, 0.3, 0.02);
  });

  const crossingAt = (yM) => layout([straight(60)], { xM: -30, yM, zM: -38, headingDeg: 90 });

  it('must clear another coaster, and that one is told too', () => {
    const design = together({ Red: moving('elevator', { liftM: 20 }), Blue: crossingAt(30) });
    expect([design, withFirst(design, 1)].map((each) => clashesOf(each))).toMatchObject([
      [{ message: expect.stringMatching(/of “Blue” reach .* into the sweep of the moving track in “Elevator”/) }],
      [{ message: expect.stringContaining('“Elevator” of “Red”') }],
    ]);
  });

  it('has no support under it, and none in its sweep', () => {
    const over = together({ Red: halfTurn(), Blue: crossingAt(26) });
    // The sweep is a disc with a radius of 8 m, from the spine to the riders' reach.
    const isInSweep = ({ from, to }) =>
      Array.from({ length: 101 }, (_, step) => from.clone().lerp(to, step / 100)).some(
        ({ x, y, z }) => Math.hypot(x, z + 38) < 8 && y > 20 - SPINE_M && y < 20 + ROOF_M,
      );
    expect(beamsOf(supportsAround(sited(crossingAt(26))).flat()).some(isInSweep)).toBe(true);
    const [own, others] = supportsAround(sited(over));
    expect(beamsOf([...own, ...others]).some(isInSweep)).toBe(false);
    expect(own.filter(({ beams }) => Math.abs(beams[0].from.z + 38) < 8)).toEqual([]);
    expect(Math.min(own.length, others.length)).toBeGreaterThan(3);
  });
});

describe('a transfer table', () => {
  // Its two storage tracks lie 5 and 10 m to the east, from z = −14 to −30.
  const table = (values = {}, train = {}) => moving('transferTable', { side: 'right', ...values }, {}, train);
  const withPole = (xM, zM) => clashesOf(withBuilding(table(), { sizeM: [0.2, 30, 0.2], xM, zM }));

  it('slides as far as its last storage track, though trains run straight over it', () => {
    expect(withPole(10 + SIDE_M - 0.2, -38)).toHaveLength(1);
    expect(withPole(10 + SIDE_M + 0.2, -38)).toEqual([]);
    expect(withPole(-5, -38)).toEqual([]);
  });

  it('has storage tracks that are checked and supported like any others', () => {
    expect(withPole(10, -20)).toHaveLength(1);
    const heads = supportsAround(sited(table()))[0].map(({ beams }) => Math.round(beams[0].from.x));
    expect(new Set(heads)).toEqual(new Set([0, 5, 10]));
  });

  it('parks its spare trains out of the reach of riders who pass', () => {
    // Eight abreast: the riders reach 3.12 m out, and the cars 2.32 m.
    const wide = (values) => clashesOf(table({ storageTracks: 1, ...values }, { seatsPerRow: 8 }));
    expect(wide({ spacingM: 5.5 })).toEqual([]);
    expect(wide({ spacingM: 5, spareTrains: 0 })).toEqual([]);
    const findings = wide({ spacingM: 5 });
    expect(findings).toMatchObject([
      { message: expect.stringContaining('A train that is parked at “Transfer table”') },
    ]);
    expectNear(findings[0].value, 3.12 + 2.32 - 5, 0.05);
  });
});
