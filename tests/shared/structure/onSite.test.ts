import { range, sum } from 'd3-array';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { supportedTracksOf } from '../../../shared/analysis/clearance/structures';
import { structureOf } from '../../../shared/analysis/structure/structureOf';
import { changeSettings } from '../../../shared/design';
import { TRAIN_PRESETS } from '../../../shared/dynamics/train/trainPresets';
import { groundOf } from '../../../shared/site';
import { createLake } from '../../../shared/site/lakes';
import { siteOf, supportsOf } from '../../../shared/structure/layout/supportsOf';
import { frameSupportsOf } from '../../../shared/structure/supports/frameSupports';
import { withBuilding } from '../../support/buildings';
import { designOf, G, station, straight } from '../../support/designs';
import { dropRide, storageRide, swingRide, tiltRide, turntableRide } from '../../support/movingRides';
import { rectangle, rideOnSite, supportsOnSite, withArea, withPath, withPlot } from '../../support/sites';
import { viewOf } from '../../support/views';

/** It runs north from the origin, along x = 0. */
const level = (yM, trackStyle = 'box') =>
  changeSettings(designOf([straight(60)], { start: { yM, speedMps: 8 } }), 'look', { trackStyle });
const laid = (design) => supportsOnSite(rideOnSite(design));
const footersOf = (supports) => supports.flatMap(({ footers }) => footers);
const ballsOf = (supports) =>
  supports
    .flatMap(({ beams }) => beams)
    .flatMap(({ from, to, radiusM }) =>
      range(0, 1.001, 0.02).map((share) => ({ place: from.clone().lerp(to, share), radiusM })),
    );
/** Of balls or footers: those that reach into a rectangle of the plan, below a height. */
const reaching = (balls, [westM, northM, eastM, southM], topM = Infinity) =>
  balls.filter(({ place: { x, y, z }, radiusM }) => {
    const outM = [Math.max(westM - x, x - eastM), Math.max(northM - z, z - southM), y - topM];
    return Math.hypot(...outM.map((each) => Math.max(0, each))) < radiusM;
  });

describe.each(['box', 'wooden'])('the supports of %s track', (style) => {
  const tall = level(24, style);

  it('keep inside a plot that is not convex', () => {
    // A notch comes in from the east, to 2.2 m from the track.
    const [corners, notch] = [rectangle(-30, -70, 30, 10), [2.2, -50, 30, -10]];
    const boundaryM = [corners[0], corners[1], [30, -50], [2.2, -50], [2.2, -10], [30, -10], corners[2], corners[3]];
    expect(reaching(footersOf(laid(tall)), notch)).not.toEqual([]);
    const supports = laid(withPlot(tall, { boundaryM }));
    expect(reaching([...footersOf(supports), ...ballsOf(supports)], notch)).toEqual([]);
    expect(supports.filter(({ distanceM }) => distanceM > 12 && distanceM < 48).length).toBeGreaterThan(1);
  });

  it('follow track that is itself outside the plot', () => {
    expect(laid(withPlot(tall, { boundaryM: rectangle(50, 50, 90, 90) }))).toEqual(laid(tall));
  });

  it('keep out of a building, a keep-out area, and the headroom over a path', () => {
    const ground = [-8, -34, 8, -26];
    expect(reaching(footersOf(laid(tall)), [-8, -38, 8, -22])).not.toEqual([]);
    const building = laid(withBuilding(tall, { sizeM: [16, 6, 16], xM: 0, zM: -30 }));
    expect(reaching([...footersOf(building), ...ballsOf(building)], [-8, -38, 8, -22], 6)).toEqual([]);
    const area = laid(withArea(tall, rectangle(-8, -38, 8, -22)));
    expect(reaching(footersOf(area), [-8, -38, 8, -22])).toEqual([]);
    const path = laid(
      withPath(
        tall,
        [
          [-20, -30],
          [20, -30],
        ],
        8,
      ),
    );
    expect(reaching([...footersOf(path), ...ballsOf(path)], ground, 3)).toEqual([]);
    for (const supports of [building, area, path]) expect(supports.length).toBeGreaterThan(2);
  });
});

describe('the site of a coaster’s supports', () => {
  it('lets track stand on the floor of a shed that it runs through', () => {
    const shed = withBuilding(level(4), { sizeM: [14, 10, 80], xM: 0, zM: -30 });
    expect(laid(shed)).toHaveLength(laid(level(4)).length);
  });

  it('says why a beam or a footer is refused', () => {
    const design = withPlot(withBuilding(level(10), { sizeM: [4, 4, 4], xM: -10, zM: -30 }), {
      boundaryM: rectangle(-20, -70, 20, 10),
      keepOuts: [{ kind: 'area', name: 'Pond', cornersM: rectangle(8, -34, 12, -26) }],
    });
    const ride = rideOnSite(design);
    const site = siteOf(supportedTracksOf(ride), 0, ride);
    const mount = { distanceM: 30 };
    const footerAt = (xM) =>
      site.refusalOfFooter({ kind: 'footer', place: new Vector3(xM, 0, -30), radiusM: 0.5 }, mount);
    expect([0, 7.7, 19.7, -7.7].map(footerAt)).toEqual([
      null,
      { kind: 'keepOut', name: 'Pond' },
      { kind: 'boundary' },
      { kind: 'scenery', name: 'Hall' },
    ]);
    const postAt = (xM, topM) =>
      site.refusalOf({ from: new Vector3(xM, topM, -30), to: new Vector3(xM, 2, -30), radiusM: 0.1 }, mount);
    expect([postAt(0, 8), postAt(0, 12)?.kind, postAt(-10, 8)?.kind]).toEqual([null, 'riders', 'scenery']);
  });

  it('keeps the footers of other track from under a raised station', () => {
    const ride = rideOnSite(designOf([station(), straight(60)], { start: { yM: 12 } }));
    const site = siteOf(supportedTracksOf(ride), 0, ride);
    const footer = { kind: 'footer', place: new Vector3(3, 0, -10), radiusM: 0.5 };
    expect(site.refusalOfFooter(footer, { distanceM: 10 })).toBeNull();
    expect(site.refusalOfFooter(footer, { distanceM: 30 })?.kind).toBe('station');
  });

  it('gives a view the very supports that the checks get', () => {
    const design = withPlot(swingRide(), { boundaryM: rectangle(-4, -400, 200, 200) });
    const ride = rideOnSite(design);
    const [{ id, look }] = design.tracks;
    const [drawn] = supportsOf([{ ...structuredClone(viewOf(design)), id, trackStyle: look.trackStyle }], ride);
    const placesOf = (supports) => supports.map((each) => [each.id, each.nodes.map(({ place }) => place.toArray())]);
    expect(placesOf(drawn)).toEqual(placesOf(supportsOnSite(ride)));
  });

  it('is known again in a copy of the design, and not after a change', () => {
    const design = withArea(withBuilding(level(20), { sizeM: [4, 4, 4], xM: 9, zM: -9 }), rectangle(4, -50, 9, -40));
    const coasters = supportedTracksOf(rideOnSite(design));
    const hilly = { ...design.site, terrain: { ...design.site.terrain, landform: 'hills' } };
    const layWith = (change) => {
      const site = structuredClone(hilly);
      change(site);
      return supportsOf(coasters, { ...site, ground: groundOf(site.terrain) })[0];
    };
    const changes = [
      ({ terrain }) => terrain.seed++,
      ({ plot }) => plot.keepOuts[0].cornersM[0][0]--,
      ({ scenery }) => scenery.objects[0].xM--,
      ({ scenery }) => scenery.models[0].sizeM[1]++,
    ];
    for (const change of changes) {
      const before = layWith(() => {});
      expect(layWith(({ plot }) => Object.assign(plot, { heightCapM: 90 }))).toBe(before);
      expect(layWith(change)).not.toBe(before);
    }
  });
});

describe('track that ordinary supports cannot take', () => {
  const hanging = { train: TRAIN_PRESETS.inverted.train };
  const inLake = (design) => {
    const lakes = [{ ...createLake('Lake'), xM: 0, zM: -30, levelM: 0 }];
    return { ...design, site: { ...design.site, terrain: { ...design.site.terrain, lakes } } };
  };
  const DESIGNS = {
    'on the ground': () => level(0.9),
    'under the ground': () => level(-6, 'wooden'),
    'in a lake': () => inLake(level(0.2)),
    'hanging in a station': () => designOf([station()], { ...hanging, start: { yM: 4 } }),
    'on a drop track': dropRide,
    'on a tilt track': tiltRide,
    'on a turntable': turntableRide,
    'hanging from a turntable': () => turntableRide(hanging),
    'on a transfer table': storageRide,
    'hanging between storage tracks': () => storageRide(hanging),
    'on a switch': swingRide,
  };

  it.each(Object.keys(DESIGNS))('stands on footers %s', (name) => {
    const { loads } = structureOf(rideOnSite(DESIGNS[name]()));
    expect(loads.loose).toEqual({ spans: [], supportIds: [] });
    const deadN = sum(footersOf(loads.supports), (footer) => footer.deadN);
    expect(deadN / (loads.massKg * G)).toBeCloseTo(1, 3);
  });

  it('has its posts’ footers sunk below the spine', () => {
    const footers = footersOf(laid(level(0.9)));
    expect(footers.length).toBeGreaterThanOrEqual(60 / 7);
    // A box spine is 0.85 m deep, and a footer stands 0.35 m above its place.
    for (const { place } of footers) expect(place.y + 0.35).toBeLessThanOrEqual(0.9 - 0.85);
  });

  it('has no support through the deck of a switch', () => {
    const ride = rideOnSite(swingRide());
    const decks = frameSupportsOf(supportedTracksOf(ride), 0, ride.ground);
    const beams = decks.flatMap(({ beams }) => beams.filter(({ ends }) => ends.every(({ kind }) => kind !== 'track')));
    const ofDecks = ballsOf([{ beams }]);
    expect(ofDecks).not.toEqual([]);
    const near = ballsOf(supportsOnSite(ride).filter(({ distanceM }) => distanceM < 100));
    expect(near.filter((ball) => ofDecks.some(({ place }) => place.distanceTo(ball.place) < ball.radiusM))).toEqual([]);
  });
});
