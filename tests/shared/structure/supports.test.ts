import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { TRAIN_PRESETS } from '../../../shared/dynamics/train/trainPresets';
import { FLAT_GROUND, groundOf } from '../../../shared/site/ground';
import { layOutSupports } from '../../../shared/structure/supports/layOutSupports';
import { digOut } from '../../../shared/tools/land/sculpt';
import { designOf, frameOf, section, straight, trackOf } from '../../support/designs';
import { drawnViewOf, HILLS, STORED_NAMES, stored } from '../../support/park';
import { cutsOf, riderBoxes } from '../../support/supportCuts';

function planOf(design, changes = {}) {
  const { bones, train, zones } = drawnViewOf(design);
  const stations = zones.filter(({ kind }) => kind === 'station');
  return {
    bones,
    train,
    stations,
    style: design.tracks[0].look.trackStyle,
    ground: groundOf(design.site.terrain),
    ...changes,
  };
}

function expectClearAndGrounded(plan) {
  const { bones, train, ground } = plan;
  const supports = layOutSupports(plan);
  expect(cutsOf(supports, bones, riderBoxes(train))).toEqual([]);

  const track = train.heartlineM < 0 ? [-0.3, 0.3, 0, 0.42] : [-0.3, 0.3, -0.42, 0];
  const isOtherTrack = (oneM, otherM) => Math.abs(oneM - otherM) > 5 && Math.abs(oneM - otherM) < bones.lengthM - 5;
  expect(cutsOf(supports, bones, [track], isOtherTrack)).toEqual([]);

  for (const { beams, footers } of supports) {
    expect(footers.length).toBeGreaterThan(0);
    for (const { place } of footers) {
      expect(place.y).toBeCloseTo(ground.heightAt(place.x, place.z), 6);
      expect(beams.some(({ to }) => to.equals(place))).toBe(true);
    }
  }
  return supports;
}

describe.each(STORED_NAMES)('the supports of %s', (name) => {
  it('reach the ground, cut neither the riders’ envelope nor other track, and leave no long span', () => {
    const plan = planOf(stored(name));
    const supports = expectClearAndGrounded(plan);
    const isInStation = (atM) => plan.stations.some(({ startM, endM }) => atM > startM && atM < endM);
    const spans = supports.slice(1).map(({ distanceM }, index) => [supports[index].distanceM, distanceM]);
    expect(spans.filter(([fromM, toM]) => toM - fromM > 25 && !isInStation((fromM + toM) / 2))).toEqual([]);
  });
});

describe('supports', () => {
  it.each([
    ['wing', 'truss'],
    ['dive', 'singleRail'],
    ['inverted', 'box'],
    ['wooden', 'wooden'],
  ])('keep clear of a %s train on %s track, through inversions and over hills', (preset, style) => {
    const { train } = TRAIN_PRESETS[preset];
    const plan = planOf(stored('firecrest'), { train, style });
    const ground = groundOf({ ...HILLS, patches: digOut(HILLS, plan, train) });
    expect(expectClearAndGrounded({ ...plan, ground }).length).toBeGreaterThan(plan.bones.lengthM / 20);
  });

  it('carry the top of a loop from the side', () => {
    const design = designOf([straight(20), section('loop', { heightM: 24 }), straight(20)], {
      start: { speedMps: 26 },
    });
    const { bones } = trackOf(design);
    const overhead = layOutSupports(planOf(design)).filter(
      ({ distanceM }) => frameOf({ bones }, distanceM).axis(new Vector3(0, 1, 0)).y < -0.8,
    );
    expect(overhead.length).toBeGreaterThan(0);
    for (const { distanceM, footers } of overhead) {
      // The loop runs north, so sideways is x.
      for (const { place } of footers)
        expect(Math.abs(place.x - frameOf({ bones }, distanceM).position.x)).toBeGreaterThan(1.44);
    }
  });

  it('under wooden track are bents, braced across and along', () => {
    const plan = planOf(designOf([straight(60)], { start: { yM: 12 } }), { style: 'wooden', ground: FLAT_GROUND });
    for (const { beams, footers } of layOutSupports(plan).slice(1)) {
      const runs = beams.filter(({ kind }) => kind === 'brace').map(({ from, to }) => to.clone().sub(from));
      expect(footers.length).toBeGreaterThanOrEqual(2);
      expect(runs.some(({ x, y }) => Math.abs(x) > 1 && Math.abs(y) > 1)).toBe(true);
      expect(runs.some(({ z }) => Math.abs(z) > 1)).toBe(true);
    }
  });

  it.each([-2, 1_000_000])('are left out under track at a height of %i m', (yM) => {
    expect(layOutSupports(planOf(designOf([straight(60)], { start: { yM } })))).toEqual([]);
  });
});
