import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rideDesign } from '../../../shared/analysis/report/report';
import { buildTrack } from '../../../shared/build/buildTrack';
import { fieldsOf } from '../../../shared/design/document/flow';
import { FORWARD, LEFT, UP } from '../../../shared/geometry/frame';
import { SECTION_KINDS } from '../../../shared/sections/registry';
import { designOf, frameOf, section, straight, trackOf } from '../../support/designs';
import { forceStepAt, joinsOf } from '../../support/joins';
import { expectNear, maxOf, minOf } from '../../support/measure';
import { words } from '../../support/words';

const degrees = (radians) => (radians * 180) / Math.PI;

/** A section's figures, read off the bones. With no heartline, the rails are the line that it describes. */
function surveyed(draft, start = {}) {
  const track = trackOf(designOf([draft], { train: { heartlineM: 0 }, start: { yM: 0, ...start } }));
  const frames = Array.from({ length: 401 }, (_, index) => frameOf(track, (index * track.bones.lengthM) / 400));
  const exit = frames[400];
  const forward = exit.axis(FORWARD);
  return {
    lengthM: track.bones.lengthM,
    exit: exit.position,
    topM: maxOf(frames.map(({ position }) => position.y)),
    bottomM: minOf(frames.map(({ position }) => position.y)),
    steepestDeg: degrees(Math.asin(Math.min(1, maxOf(frames.map((frame) => Math.abs(frame.axis(FORWARD).y)))))),
    leastUpright: minOf(frames.map((frame) => frame.axis(UP).y)),
    headingDeg: degrees(Math.atan2(forward.x, -forward.z)),
    pitchDeg: degrees(Math.asin(Math.min(1, forward.y))),
    bankDeg: degrees(Math.atan2(exit.axis(LEFT).y, exit.axis(UP).y)),
  };
}

const kindsWith = (field) => Object.keys(SECTION_KINDS).filter((kind) => field in fieldsOf(section(kind)));

describe('sections', () => {
  it.each(kindsWith('heightM'))('a %s has its stated height', (kind) => {
    const { topM, bottomM } = surveyed(section(kind, { heightM: 31 }));
    expectNear(SECTION_KINDS[kind].palette?.group === 'Drops' ? topM - bottomM : topM, 31, 0.05);
  });

  it.each(kindsWith('lengthM'))('a %s has its stated length', (kind) => {
    const [{ startM, endM }] = trackOf(
      designOf([section(kind, { lengthM: 57 })], { train: { heartlineM: 0 } }),
    ).sections;
    expectNear(endM - startM, 57, 0.001);
  });

  it.each(kindsWith('exitPitchDeg'))(
    'a %s ends at its exit pitch, upright, from a pitched and banked entry',
    (kind) => {
      const { pitchDeg, bankDeg } = surveyed(section(kind, { exitPitchDeg: -12 }), { pitchDeg: 8, bankDeg: 20 });
      expectNear(pitchDeg, -12, 0.01);
      expectNear(bankDeg, 0, 0.01);
    },
  );

  it.each(kindsWith('turnDeg'))('a %s turns by its stated angle', (kind) => {
    expectNear(surveyed(section(kind, { turnDeg: 130 })).headingDeg, 130, 0.01);
  });

  it.each(['ramp', 'drop', 'hill', 'spike'])('a %s reaches its steepness', (kind) => {
    expectNear(surveyed(section(kind, { steepnessDeg: 50 })).steepestDeg, 50, 3);
  });

  it.each([
    ['loop', {}, 0],
    ['corkscrew', {}, 0],
    ['zeroGRoll', {}, 0],
    ['heartlineRoll', {}, 0],
    ['stall', {}, 0],
    ['cobraRoll', {}, 180],
    ['immelmann', { veerDeg: 30 }, 150],
    ['diveLoop', { veerDeg: 30 }, 150],
  ])('a %s turns the rider over, and comes out upright', (kind, values, turnDeg) => {
    const { leastUpright, headingDeg, bankDeg } = surveyed(section(kind, values));
    expect(leastUpright).toBeLessThan(-0.8);
    expectNear(Math.abs(headingDeg), turnDeg, 0.01);
    expectNear(bankDeg, 0, 0.01);
  });

  it('a curve ends at its exit bank, a helix at its rise, and a loop at its side step', () => {
    expectNear(surveyed(section('curve', { bankDeg: 50, exitBankDeg: -25 })).bankDeg, -25, 0.01);
    expectNear(surveyed(section('helix', { riseM: -9 })).exit.y, -9, 0.05);
    expectNear(surveyed(section('loop', { offsetM: 5, side: 'left' })).exit.x, -5, 0.05);
  });

  it('a spline ends at its last point', () => {
    const points = [
      [2, 1, -20, 0, 1, 0],
      [12, 6, -38, 1, 1, 0],
    ];
    const { exit } = surveyed(section('spline', { points }));
    expectNear(Math.hypot(exit.x - 12, exit.y - 6, exit.z + 38), 0, 0.001);
  });
});

describe('a connector', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const curves = fc.record({
    lengthM: whole(40, 120),
    turnDeg: whole(-200, 200),
    exitPitchDeg: whole(-40, 40),
    bankDeg: whole(-60, 60),
    easeOutPercent: fc.constantFrom(0, 30),
  });
  const routes = fc.record({
    side: fc.constantFrom('shortest', 'left', 'right'),
    turnRadiusM: whole(15, 50),
    riseM: fc.constantFrom(0, 8),
    runInM: fc.constantFrom(0, 30),
  });

  it('closes the circuit within 1 mm, with no step in force', () => {
    const closes = fc.property(curves, routes, (curve, route) => {
      const track = trackOf(designOf([straight(20), section('curve', curve), section('connector', route)]));
      const open = { bones: { ...track.bones, isClosed: false } };
      const [first, last] = [frameOf(open, 0), frameOf(open, track.bones.lengthM)];
      expect(track.bones.isClosed).toBe(true);
      expect(last.position.distanceTo(first.position)).toBeLessThan(0.001);
      expect(last.orientation.angleTo(first.orientation)).toBeLessThan(0.001);
      for (const joinM of joinsOf(track).slice(1)) expect(forceStepAt(track, joinM)).toBeLessThan(0.05);
    });
    fc.assert(closes, { seed: 7, numRuns: 40 });
  });
});

describe('a section that cannot be built', () => {
  const repeated = [5, 0, -5, 0, 1, 0];

  it.each([
    [section('curve', { lengthM: 2, turnDeg: 180 }), /bends too tightly/],
    [section('curve', { lengthM: 2, exitPitchDeg: -90 }), /bends too tightly/],
    [section('spline', { points: [repeated, repeated] }), /two points in the same place/],
  ])('is named, and the track before it is still ridden (%#)', (broken, cause) => {
    const [design] = designOf([straight(40), { ...broken, name: 'Kink' }, straight(20)]).tracks;
    const { track, problem } = buildTrack(design);
    expect(problem.sectionId).toBe(design.sections[1].id);
    expect(words(problem.message)).toMatch(cause);
    expect(words(problem.message)).toContain('“Kink”');
    expectNear(track.bones.lengthM, 40, 1e-6);
    expect(rideDesign(design).summary).toMatchObject({ outcome: 'completed', findings: [{ rule: 'geometry' }] });
  });

  it('may be a connector with nothing before it, or anything after one', () => {
    const problemOf = (sections) => words(buildTrack(designOf(sections).tracks[0]).problem.message);
    expect(problemOf([section('connector')])).toMatch(/nothing to connect/);
    expect(problemOf([straight(20), section('connector'), straight(20)])).toMatch(/after the connector/);
  });
});
