import { range } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { sectionSpansOf } from '../../../shared/analysis/ride/surroundings';
import { zonesOf } from '../../../shared/dynamics';
import { TRAIN_PRESETS } from '../../../shared/dynamics/train/trainPresets';
import { FLAT_GROUND } from '../../../shared/site/ground';
import { supportsOf } from '../../../shared/structure/layout/supportsOf';
import { designOf, device, straight, trackOf } from '../../support/designs';
import { cutsOf, riderBoxes } from '../../support/supportCuts';

function coaster(id, start, { train = {}, trackStyle = 'box', devices = [] } = {}) {
  const design = designOf([straight(60, ...devices)], { start, train });
  const track = trackOf(design);
  return {
    id,
    bones: track.bones,
    sections: sectionSpansOf(track),
    train: design.tracks[0].train,
    zones: zonesOf(track),
    trackStyle,
  };
}
const alone = (one) => supportsOf([one], { ground: FLAT_GROUND })[0];
const beamsOf = (supports) => supports.flatMap(({ beams }) => beams);

describe('the supports of several coasters', () => {
  it('straddle a wide train that runs beneath', () => {
    const [high, low] = [coaster('c1', { yM: 11 }), coaster('c2', { yM: 2 }, { train: TRAIN_PRESETS.wing.train })];
    const boxes = [...riderBoxes(low.train), [-0.65, 0.65, -0.85, 0]];
    expect(cutsOf(alone(high), low.bones, boxes)).not.toEqual([]);
    const [supports] = supportsOf([high, low], { ground: FLAT_GROUND });
    expect(cutsOf(supports, low.bones, boxes)).toEqual([]);
    expect(supports).toHaveLength(alone(high).length);
  });

  it('keep out of another’s station', () => {
    const high = coaster('c1', { xM: 4, yM: 12 });
    const low = coaster('c2', { yM: 2 }, { devices: [device('station')] });
    // Its platforms reach 4.35 m out, and its eaves are 4.22 m up.
    const hall = [[-4.35, 4.35, 0.35, 4.22]];
    expect(cutsOf(alone(high), low.bones, hall)).not.toEqual([]);
    const [supports] = supportsOf([high, low], { ground: FLAT_GROUND });
    expect(cutsOf(supports, low.bones, hall)).toEqual([]);
    expect(supports.length).toBeGreaterThan(3);
  });

  // Their frames lean out by 13% of 30 m, so those of tracks that are 5 m apart would cross.
  const pair = () => [coaster('c1', { yM: 30 }), coaster('c2', { xM: 5, yM: 30 })];

  it('keep out of each other', () => {
    const ballsOf = (supports) =>
      beamsOf(supports).flatMap(({ from, to, radiusM }) =>
        range(0, 1, 0.01).map((share) => ({ middle: from.clone().lerp(to, share), radiusM })),
      );
    const touch = ([one, other]) => {
      const balls = ballsOf(other);
      return ballsOf(one).some((a) => balls.some((b) => a.middle.distanceTo(b.middle) < a.radiusM + b.radiusM));
    };
    expect(touch(pair().map(alone))).toBe(true);
    const supports = supportsOf(pair(), { ground: FLAT_GROUND });
    expect(touch(supports)).toBe(false);
    expect(supports[1].length).toBeGreaterThan(3);
  });

  it('are the same whichever is first', () => {
    expect(supportsOf(pair().toReversed(), { ground: FLAT_GROUND }).toReversed()).toEqual(
      supportsOf(pair(), { ground: FLAT_GROUND }),
    );
  });

  it('are laid again only near a coaster that has changed', () => {
    const [one, other] = pair();
    const far = coaster('c3', { xM: 500 });
    const before = supportsOf([one, other, far], { ground: FLAT_GROUND });
    const after = supportsOf([coaster('c1', { xM: -20, yM: 30 }), other, far], { ground: FLAT_GROUND });
    expect(after[2]).toBe(before[2]);
    expect(after[1]).not.toEqual(before[1]);
    expect(after[1]).toEqual(alone(pair()[1]));
  });
});
