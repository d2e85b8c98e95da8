import { describe, expect, it } from 'vitest';
import { sitedTrackOf } from '../../../../shared/analysis/clearance/gap';
import { gapsOf } from '../../../../shared/analysis/clearance/gaps';
import { surroundingsOf } from '../../../../shared/analysis/ride/surroundings';
import { withFirst } from '../../../../shared/design/document/coasters';
import { changeSection, changeSettings } from '../../../../shared/design/edits/edits';
import { designOf, device, LOSSLESS, ride, section, straight, trackOf } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { clashesIn, together } from '../../../support/neighbours';
import { words } from '../../../support/words';

// With the chest 1.1 m up, the envelope's roof is 2.22 m above the rails and its sides 1.44 m out.
// Box track reaches 0.85 m below its rails, and a single rail 0.55 m.
const [ROOF_M, SIDE_M, SPINE_M] = [2.22, 1.44, 0.85];

/** 60 m long. With no other start, it runs north from the origin, 20 m up. */
const line = (start = {}, train = {}, ...devices) =>
  designOf([{ ...straight(60, ...devices), name: 'Run' }], {
    start: { yM: 20, speedMps: 10, ...start },
    train: { ...LOSSLESS, cars: 1, ...train },
  });
const eastwards = (yM, train) => line({ xM: -30, zM: -30, headingDeg: 90, yM }, train);
const bothWays = (design) => [design, withFirst(design, 1)].map(clashesIn);
const narrowestIn = (design) =>
  Math.min(
    ...gapsOf(sitedTrackOf(design, trackOf(design)), { withinM: 4, kinds: ['coaster'] }).map(({ gapM }) => gapM),
  );

function expectDepth(design, depthM) {
  for (const findings of bothWays(design)) {
    expect(findings).toMatchObject([{ severity: 'error' }]);
    expectNear(findings[0].value, depthM, 0.02);
  }
}

describe('two coasters', () => {
  it('may cross with the spine of one just over the riders of the other', () => {
    const design = together({ Red: line(), Blue: eastwards(20 + ROOF_M + SPINE_M + 0.1) });
    expect(bothWays(design)).toEqual([[], []]);
    expectNear(narrowestIn(design), 0.1, 0.01);
  });

  it('are each told of a crossing that is too low, by the other’s name', () => {
    const design = together({ Red: line(), Blue: eastwards(20 + ROOF_M + SPINE_M - 0.4) });
    expectDepth(design, 0.4);
    const [[red], [blue]] = bothWays(design);
    expect(red.message).toBe('The track and riders in “Run” of “Blue” reach 0.4 m into those in “Run”.');
    expect(blue.message).toContain('of “Red”');
    expectNear(red.distanceM, 30, 2);
  });

  it('each have their own style of track', () => {
    const slim = changeSettings(eastwards(20 + ROOF_M + 0.55 + 0.1), 'look', { trackStyle: 'singleRail' });
    expect(bothWays(together({ Red: line(), Blue: slim }))).toEqual([[], []]);
  });

  it('keep the riders of their own trains apart, though those never pass', () => {
    const wideM = 3.5 * 0.56 + 1.16;
    const apart = (xM) => together({ Red: line(), Blue: line({ xM, zM: -60, headingDeg: 180 }, { seatsPerRow: 8 }) });
    expect(bothWays(apart(SIDE_M + wideM + 0.05))).toEqual([[], []]);
    expectDepth(apart(SIDE_M + wideM - 0.3), 0.3);
  });

  it('count the feet of hanging riders, which are 1.3 m below the chest', () => {
    expectDepth(together({ Red: line(), Blue: eastwards(20 + ROOF_M + 1.2 + 1.3 - 0.25, { heartlineM: -1.2 }) }), 0.25);
  });

  it.each([
    ['in the same place', line(), line()],
    ['end to end', line(), line({ zM: -59 })],
    // Each envelope is a slab, and neither has a corner in the other.
    ['across each other', line({}, { seatsPerRow: 10 }), line({ xM: 1, yM: 23.2, bankDeg: 90 }, { seatsPerRow: 10 })],
  ])('clash when they lie %s', (_, Red, Blue) => {
    for (const findings of bothWays(together({ Red, Blue }))) expect(findings).toHaveLength(1);
  });

  it('are checked when one is hidden', () => {
    const design = together({ Red: line(), Blue: eastwards(20) });
    design.tracks[1].isHidden = true;
    expect(clashesIn(design)).toHaveLength(1);
  });
});

describe('another coaster’s station', () => {
  const platform = (xM = 0) => line({ xM }, {}, device('station'));
  // Its ridge is 2 + 1.7 + 0.2 m above the riders' reach.
  const over = (gapM) => together({ Red: platform(), Blue: eastwards(20 + ROOF_M + 3.9 + SPINE_M + gapM) });

  it('is in the way up to its ridge, and both coasters are told', () => {
    expect(bothWays(over(0.1))).toEqual([[], []]);
    expectDepth(over(-0.2), 0.2);
    expect(bothWays(over(-0.2)).map(([{ message }]) => message)).toEqual([
      'The track and riders in “Run” of “Blue” reach 0.2 m into the station building in “Run”.',
      'The station building in “Run” of “Red” reaches 0.2 m into the track or the riders’ envelope in “Run”.',
    ]);
  });

  it('may share a platform', () => {
    expect(bothWays(together({ Red: platform(), Blue: platform(6) }))).toEqual([[], []]);
  });
});

describe('neighbours', () => {
  it('leave a ride unjudged if one cannot be built', () => {
    const Blue = designOf([section('connector')], { start: { xM: 200 } });
    const design = together({ Red: line(), Blue });
    expect(ride(design, surroundingsOf(design)).summary.unjudged.map(words)).toEqual([
      '“Blue” cannot be built as it is designed, so the clearance to it is not known.',
    ]);
  });

  it('are built again only when they change', () => {
    const design = together({ Red: line(), Blue: eastwards(30) });
    const builtIn = (version) => surroundingsOf(structuredClone(version)).neighbours.coasters[0].track;
    const built = builtIn(design);
    expect(builtIn(changeSection(design, 's1', { lengthM: 70 }))).toBe(built);
    const longer = withFirst(changeSection(withFirst(design, 1), 's101', { lengthM: 70 }), 1);
    expectNear(builtIn(longer).bones.lengthM, 70, 1e-6);
  });
});
