import { mean, range } from 'd3-array';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { supportedTracksOf } from '../../../shared/analysis/clearance/structures';
import { structureOf } from '../../../shared/analysis/structure/structureOf';
import { changeSection, changeSettings } from '../../../shared/design';
import { liftsIn, stationsIn } from '../../../shared/dynamics';
import { TRAIN_PRESETS } from '../../../shared/dynamics/train/trainPresets';
import { groundOf } from '../../../shared/site/ground';
import { layOutSupports } from '../../../shared/structure/layout/layOutSupports';
import { supportAt } from '../../../shared/structure/layout/supportAt';
import { siteOf } from '../../../shared/structure/layout/supportsOf';
import { digOut } from '../../../shared/tools/land/sculpt';
import { designOf, device, frameOf, liftLayout, section, straight } from '../../support/designs';
import { drawnViewOf, HILLS, STORED_NAMES, stored } from '../../support/park';
import { rectangle, rideOnSite, supportsOnSite, withArea, withPlot } from '../../support/sites';
import { cutsOf, riderBoxes } from '../../support/supportCuts';
import { crossingsOf, gapsBetween, holdsOf, longestUnbracedM } from '../../support/supportFaults';
import { withSupportStyle } from '../../support/supportStyles';

const HANGING = TRAIN_PRESETS.inverted.train;
const STEEL_TYPES = ['column', 'aFrame', 'tower', 'lattice', 'arch', 'gallows', 'truss'];

function planOf(design, changes = {}) {
  const { bones, train, zones, sections } = drawnViewOf(design);
  const [{ look, supports: overrides }] = design.tracks;
  const [stations, lifts, ground] = [stationsIn(zones), liftsIn(zones), groundOf(design.site.terrain)];
  return { bones, train, sections, overrides, stations, lifts, style: look.trackStyle, ground, ...changes };
}

const laid = (design) => supportsOnSite(rideOnSite(design));
const onBox = (design) => changeSettings(design, 'look', { trackStyle: 'box' });
/** It runs north from the origin, along x = 0, so the riders' left is west. */
const level = (yM, train = {}, lengthM = 60) =>
  onBox(designOf([straight(lengthM)], { train, start: { yM, speedMps: 10 } }));
const typesOf = (supports) => [...new Set(supports.map(({ type }) => type))];
const eastsOf = ({ footers }) => footers.map(({ place }) => place.x).sort((a, b) => a - b);
const between = (supports, { startM, endM }) =>
  supports.filter(({ distanceM }) => distanceM > startM && distanceM < endM);

function expectStands(design) {
  const { loads } = structureOf(rideOnSite(design));
  expect(loads.loose).toEqual({ spans: [], supportIds: [] });
  expect(loads.maxUtilisation).toBeLessThanOrEqual(1);
}

function expectSound(plan) {
  const { bones, train, ground } = plan;
  const supports = layOutSupports(plan);
  expect(cutsOf(supports, bones, riderBoxes(train))).toEqual([]);

  const track = train.heartlineM < 0 ? [-0.3, 0.3, 0, 0.42] : [-0.3, 0.3, -0.42, 0];
  const isOtherTrack = (oneM, otherM) => Math.abs(oneM - otherM) > 18 && Math.abs(oneM - otherM) < bones.lengthM - 18;
  expect(cutsOf(supports, bones, [track], isOtherTrack)).toEqual([]);

  for (const { place } of supports.flatMap(({ footers }) => footers))
    expect(place.y).toBeCloseTo(ground.heightAt(place.x, place.z), 6);
  const steel = supports.filter(({ type }) => type !== 'bent');
  expect(crossingsOf(steel)).toEqual([]);
  expect(steel.filter((support) => longestUnbracedM(support) > 32).map(({ id }) => id)).toEqual([]);
  expect(new Set(supports.map(({ id }) => id)).size).toBe(supports.length);
  return supports;
}

describe('automatic supports', () => {
  it.each(STORED_NAMES)('of %s are braced, cut no rider, track or each other, and leave no long span', (name) => {
    const plan = planOf(stored(name));
    const heldM = holdsOf(expectSound(plan));
    const isInStation = (atM) => plan.stations.some(({ startM, endM }) => atM > startM && atM < endM);
    const isLong = (gapM, index) => gapM > 25 && !isInStation(heldM[index] + gapM / 2);
    expect(gapsBetween(heldM).filter(isLong)).toEqual([]);
  });

  it.each([
    ['wing', 'truss'],
    ['dive', 'singleRail'],
    ['inverted', 'box'],
    ['wooden', 'wooden'],
  ])('keep clear of a %s train on %s track, through inversions and over hills', (preset, style) => {
    const { train } = TRAIN_PRESETS[preset];
    const plan = planOf(stored('firecrest'), { train, style });
    const ground = groundOf({ ...HILLS, patches: digOut(HILLS, plan, train) });
    expect(expectSound({ ...plan, ground }).length).toBeGreaterThan(plan.bones.lengthM / 20);
  });

  it.each([-2, 1_000_000])('are left out under track at a height of %i m', (yM) => {
    expect(layOutSupports(planOf(level(yM)))).toEqual([]);
  });
});

describe('the shape of a steel support', () => {
  it.each([
    [6, 'column', 1],
    [20, 'aFrame', 2],
    [45, 'tower', 3],
    [80, 'lattice', 4],
  ])('under level track at %i m is a %s, with its %i feet round the load', (yM, type, feet) => {
    const supports = laid(level(yM));
    expect(typesOf(supports)).toEqual([type]);
    for (const support of supports) {
      expect(support.footers).toHaveLength(feet);
      expect(mean(eastsOf(support))).toBeCloseTo(0, 6);
      expect(longestUnbracedM(support)).toBeLessThan(17);
    }
  });

  it('in a banked turn has one plumb leg, and a strut along the load', () => {
    const turn = section('turn', { turnDeg: 180, radiusM: 30, bankDeg: 35, transitionM: 10 });
    const design = designOf([turn], { start: { yM: 9, speedMps: 14 } });
    const track = drawnViewOf(design);
    const supports = between(laid(design), { startM: 25, endM: track.bones.lengthM - 25 });
    expect(supports.length).toBeGreaterThan(4);
    for (const { beams, distanceM } of supports) {
      const legs = beams.filter(({ ends }) => ends[1].kind === 'footer').map(({ from, to }) => to.clone().sub(from));
      expect(legs[0].angleTo(new Vector3(0, -1, 0))).toBeLessThan(0.01);
      expect(legs[1].angleTo(frameOf(track, distanceM).axis(new Vector3(0, -1, 0)))).toBeLessThan(0.02);
    }
  });

  it('over hanging track is a gallows on one side all along, and an arch when it is high', () => {
    const [low, high] = [5, 20].map((yM) => laid(level(yM, HANGING)));
    expect([typesOf(low), typesOf(high)]).toEqual([['gallows'], ['arch']]);
    expect(Math.max(...low.flatMap(eastsOf))).toBeLessThan(-2);
    for (const [westM, eastM] of high.map(eastsOf))
      expect([westM < -2, westM + eastM]).toEqual([true, expect.closeTo(0)]);
  });

  it('holds a loop at its shoulders, from beside the track', () => {
    const sections = [straight(20), section('loop', { heightM: 24 }), straight(20)];
    const design = designOf(sections, { start: { speedMps: 26 } });
    const frameOn = ({ distanceM }) => frameOf(drawnViewOf(design), distanceM);
    const overhead = laid(design).filter((support) => frameOn(support).axis(new Vector3(0, 1, 0)).y < -0.4);
    expect(overhead).toHaveLength(2);
    // The loop runs north, so sideways is x.
    for (const support of overhead)
      for (const eastM of eastsOf(support)) expect(Math.abs(eastM - frameOn(support).position.x)).toBeGreaterThan(1.44);
  });

  it('under a high lift is one truss on a few towers', () => {
    const lift = section('ramp', { heightM: 50, devices: [device('lift')] });
    const design = designOf([straight(10), lift], { start: { yM: 3, speedMps: 5 } });
    const trusses = laid(design).filter(({ type }) => type === 'truss');
    expect(trusses.length).toBeGreaterThan(2);
    expect(Math.min(...gapsBetween(trusses.map(({ distanceM }) => distanceM)))).toBeGreaterThan(18);
    expect(Math.max(...gapsBetween(holdsOf(trusses)))).toBeLessThan(7);
    for (const [index, { nodes }] of trusses.slice(1).entries())
      expect(nodes.filter(({ beam }) => trusses[index].beams.includes(beam))).toHaveLength(2);
    expectStands(design);
  });

  it('is shared by the turns of a helix', () => {
    const helix = section('helix', { turnDeg: 1080, radiusM: 18, riseM: -18, bankDeg: 50 });
    const design = onBox(designOf([helix], { start: { yM: 26, speedMps: 10 } }));
    const supports = expectSound(planOf(design));
    expect(supports.filter(({ footers }) => footers.length === 0).length).toBeGreaterThan(supports.length / 3);
    expectStands(design);
  });
});

describe('where something is in the way', () => {
  it.each([
    ['stands', 30, {}, 2.2],
    ['hangs', 14, HANGING, 2.4],
  ])('track that %s along the edge of the plot is held from inside it', (_, yM, train, edgeM) => {
    const design = withPlot(level(yM, train), { boundaryM: rectangle(-edgeM, -80, 40, 20) });
    const supports = laid(design);
    expect(Math.min(...supports.flatMap(eastsOf))).toBeGreaterThan(-edgeM);
    expect(Math.max(...gapsBetween([0, ...holdsOf(supports), 60]))).toBeLessThan(18);
    expectStands(design);
  });

  it('a truss bridges ground that no footer may stand on', () => {
    const design = withArea(level(12, {}, 100), rectangle(-40, -70, 40, -30));
    const supports = laid(design);
    expect(supports.flatMap(({ footers }) => footers).filter(({ place }) => place.z < -30 && place.z > -70)).toEqual(
      [],
    );
    expect(Math.max(...gapsBetween(holdsOf(supports).filter((atM) => atM > 30 && atM < 70)))).toBeLessThan(7);
    expectStands(design);
  });

  it('a type that is asked for gives way in the layout, but can still be had in its plain shape', () => {
    const under = withArea(level(12), rectangle(-9, -80, 0.2, 20));
    const design = withSupportStyle(under, { type: 'lattice', side: 'left' });
    expect(Math.min(...laid(design).flatMap(eastsOf))).toBeGreaterThan(0.2);
    const ride = rideOnSite(withArea(level(12), rectangle(-40, -80, 40, 20)));
    const site = siteOf(supportedTracksOf(ride), 0, ride);
    expect(supportAt(site, 30)).toBeNull();
    expect(supportAt(site, 30, { type: 'lattice' }).footers).toHaveLength(4);
  });
});

describe('a section’s style', () => {
  it.each(STEEL_TYPES)('can be %s, under track that stands or hangs', (type) => {
    for (const train of [{}, HANGING]) {
      const design = withSupportStyle(level(16, train), { type });
      expect(typesOf(expectSound(planOf(design)))).toEqual([type]);
      expectStands(design);
    }
  });

  it('sets the spacing, side and colour of its own supports alone', () => {
    const plain = onBox(designOf([straight(60), straight(60), straight(60)], { start: { yM: 15, speedMps: 10 } }));
    const supports = laid(withSupportStyle(plain, { spacingM: 5, side: 'right', colour: '#ff0000' }, [1]));
    const own = between(supports, { startM: 60, endM: 120 });
    expect(gapsBetween(holdsOf(own))).toEqual(range(11).map(() => expect.closeTo(5)));
    for (const support of own) expect([support.colour, eastsOf(support)[1] > 2]).toEqual(['#ff0000', true]);
    for (const support of own) expect(eastsOf(support)[0]).toBeCloseTo(0);
    const others = (all) => all.filter(({ distanceM }) => distanceM < 60 || distanceM > 120);
    expect(others(supports)).toEqual(others(laid(plain)));
  });
});

describe('the places of supports', () => {
  /** Those that are not in the other list, with the same id, type and feet. */
  function changed(supports, others) {
    const isSame = (one, other) =>
      one.id === other.id &&
      one.type === other.type &&
      one.nodes.every(({ place }, index) => other.nodes[index]?.place.distanceTo(place) < 0.05);
    return supports.filter((one) => !others.some((other) => isSame(one, other)));
  }
  const northsOf = (supports) => supports.map(({ nodes }) => -nodes[0].place.z);

  it('are closer in a valley than over a hill, and right at the foot of the one and the top of the other', () => {
    const design = designOf(liftLayout());
    const view = drawnViewOf(design);
    const { startM, endM } = view.sections[3];
    const heldM = holdsOf(laid(design));
    const heightAt = (atM) => frameOf(view, atM).position.y;
    const crestM = range(startM, endM, 0.1).reduce((best, atM) => (heightAt(atM) > heightAt(best) ? atM : best));
    const [valley, crest] = [startM, crestM].map((atM) => heldM.findIndex((each) => Math.abs(each - atM) < 0.3));
    expect(Math.min(valley, crest)).toBeGreaterThan(0);
    expect(heldM[valley + 1] - heldM[valley - 1]).toBeLessThan(0.75 * (heldM[crest + 1] - heldM[crest - 1]));
  });

  it.each(['box', 'wooden'])('of %s track keep to their sections when one between is made longer', (trackStyle) => {
    const sections = [straight(50), straight(40), section('turn', { turnDeg: 90, radiusM: 25 }), straight(50)];
    const before = changeSettings(designOf(sections, { start: { yM: 12, speedMps: 12 } }), 'look', { trackStyle });
    const { id } = before.tracks[0].sections[1];
    const placesOf = (design) =>
      laid(design).flatMap((support) => {
        const own = drawnViewOf(design).sections.find((each) => support.id.startsWith(`${each.id}:`));
        return own.id === id ? [] : `${support.id} ${support.type} ${(support.distanceM - own.startM).toFixed(1)}`;
      });
    expect(placesOf(changeSection(before, id, { lengthM: 47.3 }))).toEqual(placesOf(before));
  });

  it.each([
    ['hilly', 6],
    ['level', 0],
  ])('along one long %s spline move only near a point that is moved', (_, hillM) => {
    const withBend = (bendM) => {
      const pointAt = (northM) => [
        bendM * Math.exp(-(((northM - 400) / 25) ** 2)),
        hillM * (1 - Math.cos(northM / 20)),
        -northM,
      ];
      const points = range(10, 801, 10).map((northM) => [...pointAt(northM), 0, 1, 0]);
      return designOf([section('spline', { points })], { start: { yM: 8, speedMps: 25 } });
    };
    const [before, after] = [0, 18].map((bendM) => layOutSupports(planOf(withBend(bendM))));
    const movedM = northsOf([...changed(before, after), ...changed(after, before)]);
    expect(movedM.length).toBeGreaterThan(0);
    expect(movedM.filter((northM) => Math.abs(northM - 400) > 130)).toEqual([]);
  });
});
