import { expect, test } from 'vitest';
import { changeSection, changeSettings } from '../../../../shared/design/edits/edits';
import { readDesign, writeDesign } from '../../../../shared/formats/coaster/coasterFile';
import { clashesOf, idleSupportsOf } from '../../../../shared/structure';
import { withSupportsFollowing } from '../../../../shared/tools/supports/following';
import { slidSupport } from '../../../../shared/tools/supports/remaking';
import { withBeamAdded } from '../../../../shared/tools/supports/reshaping';
import { withSupportChanges } from '../../../../shared/tools/supports/saving';
import {
  colourSupport,
  deleteSupport,
  placeSupport,
  resetSupports,
} from '../../../../shared/tools/supports/supportEdits';
import { designOf, straight } from '../../../support/designs';
import { stored } from '../../../support/park';
import { laidWithId, onBeam, onGround, sceneOf, supportNear } from '../../../support/supportScenes';

const steel = designOf([straight(60), straight(60)], { start: { yM: 8 } });
const clashesIn = ({ site, supports }) =>
  supports.flatMap((each) => (each.isPlaced ? clashesOf(site, each, supports).map(({ cause }) => cause.kind) : []));
const adopted = (design, scene, supports) =>
  withSupportChanges(
    design,
    scene,
    supports.map((was) => ({ was, is: was })),
  );

test('a painted support stays automatic, and keeps its colour through an edit of the track or of its shape', () => {
  const scene = sceneOf(steel);
  const { id, distanceM } = supportNear(scene, 90);
  const before = readDesign(writeDesign(colourSupport(steel, scene, id, '#ff0000')));
  const after = withSupportsFollowing({ before, after: changeSection(before, 's1', { lengthM: 70 }) });
  const red = sceneOf(after).supports.filter(({ colour }) => colour === '#ff0000');
  expect(red.map((each) => [each.isPlaced, Math.round(each.distanceM - distanceM)])).toEqual([[undefined, 10]]);

  const painted = sceneOf(before);
  const slid = placeSupport(before, painted, slidSupport(painted, laidWithId(before, id), distanceM + 1));
  expect(laidWithId(slid, id).colour).toBe('#ff0000');
  expect(resetSupports(slid, sceneOf(slid), [id])).toStrictEqual(steel);
  expect(resetSupports(before, painted, [id]).tracks[0].supports).toBeUndefined();
  expect(deleteSupport(before, painted, id).tracks[0].supports.painted).toEqual([]);
});

test('a plain placed bent is made afresh when an edit puts something in its way', () => {
  const plain = changeSettings(designOf([straight(30)], { start: { yM: 12 } }), 'look', { trackStyle: 'wooden' });
  const scene = sceneOf(plain);
  const before = adopted(plain, scene, [supportNear(scene, 15)]);
  // A strip under the batter braces of one side.
  const cornersM = [
    [3.2, 10],
    [9, 10],
    [9, -40],
    [3.2, -40],
  ];
  const after = changeSettings(before, 'plot', { keepOuts: [{ kind: 'area', name: 'Pond', cornersM }] });
  expect(clashesIn(sceneOf(after))).toContain('keepOut');
  expect(clashesIn(sceneOf(withSupportsFollowing({ before, after })))).toEqual([]);
});

test('a support clashes with a placed one in the same place, while an automatic one makes way', () => {
  const scene = sceneOf(steel);
  const [one, other] = [30, 60].map((atM) => supportNear(scene, atM));
  expect(clashesOf(scene.site, slidSupport(scene, one, other.distanceM), scene.supports)).toEqual([]);

  const design = adopted(steel, scene, [other]);
  const now = sceneOf(design);
  const draft = slidSupport(now, laidWithId(design, one.id), other.distanceM);
  expect(clashesOf(now.site, draft, now.supports)[0].cause.kind).toBe('ownSupport');
  expect(new Set(clashesIn(sceneOf(placeSupport(design, now, draft))))).toEqual(new Set(['ownSupport']));
});

test('supports that stand as they were laid do not clash', () => {
  const design = stored('nightjar');
  const scene = sceneOf(design);
  expect(clashesIn(sceneOf(adopted(design, scene, scene.supports)))).toEqual([]);
});

test('a support with no hold is idle, but one that props another is neither idle nor a clash', () => {
  const scene = sceneOf(steel);
  const column = supportNear(scene, 30);
  const leg = column.beams.findIndex(({ ends }) => ends.includes(column.footers[0]));
  const drawn = (ends, supportId) => placeSupport(steel, scene, withBeamAdded(scene, ends, { supportId }));
  const air = { kind: 'air', place: column.beams[leg].from.clone().setX(3) };
  const post = drawn([air, onGround(3, air.place.z)]);
  const now = sceneOf(post);
  expect(idleSupportsOf(now.supports).map(({ id }) => id)).toEqual(['p1']);

  const ends = [onBeam(laidWithId(post, 'p1'), 0, 0.5), onBeam(column, leg, 0.5)];
  const propped = sceneOf(placeSupport(post, now, withBeamAdded(now, ends, { role: 'leg' })));
  expect([idleSupportsOf(propped.supports), clashesIn(propped)]).toEqual([[], []]);
});

test('the ribbons of a bent that is slid up a slope stay level, at its storeys', () => {
  const slope = designOf([straight(40)], { start: { yM: 12, pitchDeg: 25 } });
  const design = changeSettings(slope, 'look', { trackStyle: 'wooden' });
  const scene = sceneOf(design);
  const bent = supportNear(scene, 20);
  const { supports } = sceneOf(placeSupport(design, scene, slidSupport(scene, bent, bent.distanceM + 1)));
  const ribbons = supports.flatMap(({ beams }) => beams.filter(({ size }) => size.name === '3x8'));
  expect(ribbons.length).toBeGreaterThan(50);
  expect(ribbons.filter(({ from, to }) => Math.abs(from.y - to.y) > 0.01)).toHaveLength(0);
});
