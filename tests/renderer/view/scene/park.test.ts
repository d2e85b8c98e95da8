import { extent, min, range } from 'd3-array';
import { Line3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { qualityAfter, qualityFor } from '../../../../renderer/view/scene/graphics/quality';
import { Landform, siteOf } from '../../../../renderer/view/scene/land/Landform';
import { treesStanding, woodOf } from '../../../../renderer/view/scene/land/planting';
import { TREE_KINDS, treeGeometry } from '../../../../renderer/view/scene/land/treeShapes';
import { daylightAt, sunDirection } from '../../../../renderer/view/scene/sky/daylight';
import { boundsOf } from '../../../../renderer/view/viewport/bounds';
import { changeSettings } from '../../../../shared/design/edits/edits';
import { CROWN_M, ParkLayout } from '../../../../shared/mesh/ParkLayout';
import { groundOf } from '../../../../shared/site/ground';
import { supportsOf } from '../../../../shared/structure/layout/supportsOf';
import { cornersOf, envelopeBoxes } from '../../../../shared/structure/outlines/envelope';
import { designOf, frameOf, section, straight } from '../../../support/designs';
import { drawnViewOf, HILLS, STORED_NAMES, stored } from '../../../support/park';
import { rectangle } from '../../../support/sites';

const degreesUp = ({ y }) => (Math.asin(y) * 180) / Math.PI;

describe('the sun', () => {
  it('rises in the east at 6 and sets in the west at 20', () => {
    expect(degreesUp(sunDirection(6))).toBeCloseTo(0, 1);
    expect(degreesUp(sunDirection(20))).toBeCloseTo(0, 1);
    expect([Math.sign(sunDirection(6).x), Math.sign(sunDirection(20).x)]).toEqual([1, -1]);
  });

  it('stands due south at 13, at 90° less the latitude plus the declination', () => {
    const noon = sunDirection(13);
    expect(degreesUp(noon)).toBeCloseTo(90 - 45 + 14.5, 6);
    expect(Math.atan2(noon.x, noon.z)).toBeCloseTo(0, 9);
  });

  it('or the moon lights the park from above at every hour', () => {
    for (let hour = 0; hour <= 24; hour += 0.25) expect(daylightAt(hour).toLight.y).toBeGreaterThan(0);
  });
});

describe('quality', () => {
  it.each([
    ['ANGLE (Mesa, llvmpipe (LLVM 15.0.6, 256 bits), OpenGL 4.5)', 'low'],
    ['ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)', 'low'],
    ['ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11 vs_5_0 ps_5_0)', 'low'],
    ['ANGLE (Intel, Intel(R) UHD Graphics 620 Direct3D11 vs_5_0 ps_5_0)', 'medium'],
    ['ANGLE (NVIDIA, NVIDIA GeForce RTX 3060 Direct3D11 vs_5_0 ps_5_0)', 'high'],
  ])('for %s starts %s', (renderer, quality) => {
    expect(qualityFor(renderer)).toBe(quality);
  });

  it('steps down when frames are slow, but not for a hiccup or a 30 Hz display', () => {
    const at = (fps) => Array(20).fill(1 / fps);
    expect(['high', 'medium', 'low'].map((name) => qualityAfter(name, at(12)))).toEqual(['medium', 'low', 'low']);
    expect(qualityAfter('high', [...at(60), 2])).toBe('high');
    expect(qualityAfter('high', at(30))).toBe('high');
  });
});

describe.each(STORED_NAMES)('the park round %s', (name) => {
  const design = stored(name);
  const view = drawnViewOf(design);
  const { terrain } = design.site;
  const grounds = new ParkLayout(
    [view],
    supportsOf([{ ...view, ...design.tracks[0].look }], { ground: groundOf(terrain) })[0],
  );
  const track = Array.from(
    { length: Math.floor(view.bones.lengthM / 2) },
    (_, index) => frameOf(view, 2 * index).position,
  );
  const fromTrackM = ({ place }) => Math.min(...track.map(({ x, z }) => Math.hypot(x - place.x, z - place.z)));

  it('has no tree and no path within 10 m of the track', () => {
    const trees = treesStanding(woodOf(siteOf(boundsOf(view.bones), terrain), 100), 1500, grounds);
    expect(trees.length).toBeGreaterThan(1000);
    expect(Math.min(...trees.map(fromTrackM))).toBeGreaterThan(10);
    expect(Math.min(...grounds.path.map(fromTrackM))).toBeGreaterThan(10);
  });
});

it('no leaf of any tree is within reach of the widest train, even on its side', () => {
  const banked = section('turn', { turnDeg: 300, radiusM: 150, bankDeg: 45 });
  const train = { seatsPerRow: 10, seatGapM: 5, heartlineM: 3 };
  const design = designOf([straight(400), banked, straight(100)], { train, start: { yM: 9, speedMps: 40 } });
  const view = drawnViewOf(design);
  const trees = treesStanding(
    woodOf(siteOf(boundsOf(view.bones), design.site.terrain), 100),
    Infinity,
    new ParkLayout([view], []),
  );

  // The crowns as they are drawn, from the trunk, for a tree one unit tall.
  const crownOf = (kind) =>
    Math.max(
      ...[true, false].flatMap((isFine) => {
        const { position } = treeGeometry(kind, isFine).attributes;
        return Array.from({ length: position.count }, (_, at) => Math.hypot(position.getX(at), position.getZ(at)));
      }),
    );
  const crowns = Object.fromEntries(TREE_KINDS.map((kind) => [kind, crownOf(kind)]));
  const corners = Array.from({ length: Math.floor(view.bones.lengthM) }, (_, distanceM) =>
    frameOf(view, distanceM),
  ).flatMap(({ position, orientation }) =>
    cornersOf(envelopeBoxes(view.train)).map((corner) => corner.applyQuaternion(orientation).add(position)),
  );
  const roomsM = trees.map(
    ({ kind, place, heightM }) =>
      corners.reduce((leastM, { x, z }) => Math.min(leastM, Math.hypot(x - place.x, z - place.z)), Infinity) -
      crowns[kind] * heightM,
  );
  expect(Math.min(...roomsM)).toBeGreaterThan(0);
  expect(Math.min(...roomsM)).toBeLessThan(8);
  // Nor could a tree of the greatest size be.
  const tallestM = (kind) => Math.max(...trees.filter((tree) => tree.kind === kind).map(({ heightM }) => heightM));
  expect(Math.max(...TREE_KINDS.map((kind) => crowns[kind] * tallestM(kind)))).toBeLessThan(CROWN_M);
});

it('the drawn ground under the coaster is the ground that its supports stand on', () => {
  const view = drawnViewOf(stored('firecrest'));
  const landform = new Landform(HILLS, siteOf(boundsOf(view.bones), HILLS), 4);
  for (let distanceM = 0; distanceM < view.bones.lengthM; distanceM += 10) {
    const { x, z } = frameOf(view, distanceM).position;
    expect(landform.heightAt(x, z)).toBeCloseTo(groundOf(HILLS).heightAt(x, z), 3);
  }
});

it('one path goes round two coasters, with a way to each station, and no tree stands on either', () => {
  const west = stored('firecrest');
  const east = changeSettings(west, 'start', { xM: west.tracks[0].start.xM + 300 });
  const views = [west, east].map(drawnViewOf);
  const grounds = new ParkLayout(views, []);
  const bounds = boundsOf(...views.map(({ bones }) => bones));
  const trees = treesStanding(woodOf(siteOf(bounds, west.site.terrain), 100), 1500, grounds);
  const rails = views.flatMap((view) => range(0, view.bones.lengthM, 4).map((atM) => frameOf(view, atM).position));
  const fromRailsM = ({ place }) => min(rails, ({ x, z }) => Math.hypot(x - place.x, z - place.z));
  expect(min([...trees, ...grounds.path], fromRailsM)).toBeGreaterThan(10);
  const [westM, eastM] = extent(grounds.path, ({ place }) => place.x);
  expect([westM < bounds.min.x, eastM > bounds.max.x]).toEqual([true, true]);
  expect(grounds.approaches.map(([from]) => Math.round(from.x - grounds.approaches[0][0].x))).toEqual([0, 300]);
});

describe('the grounds of a park', () => {
  const design = stored('firecrest');
  const view = drawnViewOf(design);
  const [straightest] = new ParkLayout([view], []).approaches;

  it('lead to a station past the footers that are in the way', () => {
    const footer = { kind: 'footer', place: straightest[straightest.length >> 1].clone(), radiusM: 0.8 };
    const [approach] = new ParkLayout([view], [{ footers: [footer], beams: [] }]).approaches;
    const nearest = new Line3(approach[0], approach.at(-1)).closestPointToPoint(footer.place, true, new Vector3());
    // It is 5 m wide.
    expect(nearest.distanceTo(footer.place)).toBeGreaterThan(2.5 + 0.8);
  });

  it('have no tree on a keep-out area or a path, which is paved', () => {
    const wood = woodOf(siteOf(boundsOf(view.bones), design.site.terrain), 100);
    const keepOuts = [
      { kind: 'area', name: 'Lawn', cornersM: rectangle(200, -200, 400, -50) },
      { kind: 'path', name: 'Drive', cornersM: rectangle(200, 0, 400, 0).slice(0, 2), widthM: 30 },
    ];
    const [open, marked] = [[], keepOuts].map((each) => new ParkLayout([view], [], [], each));
    const treesIn = (grounds, northM, southM) =>
      treesStanding(wood, Infinity, grounds).filter(
        ({ place: { x, z } }) => x > 200 && x < 400 && z > northM && z < southM,
      );
    expect([treesIn(open, -200, -50), treesIn(open, -15, 15)]).not.toContainEqual([]);
    expect([treesIn(marked, -200, -50), treesIn(marked, -15, 15)]).toEqual([[], []]);
    expect([14, 16].map((zM) => marked.isPaved(new Vector3(300, 0, zM)))).toEqual([true, false]);
  });
});
