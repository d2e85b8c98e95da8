import { Plane, Ray, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../../shared/core/errors';
import { changeSettings } from '../../../../shared/design/edits/edits';
import { resetAllSupports, setSupportStyle } from '../../../../shared/design/edits/supportEdits';
import { readDesign, writeDesign } from '../../../../shared/formats/coaster/coasterFile';
import { newSupportAt, restyledSupport, slidSupport } from '../../../../shared/tools/supports/remaking';
import {
  withBeamAdded,
  withBeamChanged,
  withBrace,
  withNodeAt,
  withoutBeam,
} from '../../../../shared/tools/supports/reshaping';
import { withSupportChanges } from '../../../../shared/tools/supports/saving';
import { snapOf } from '../../../../shared/tools/supports/snapping';
import {
  colourSupport,
  copySupportAlong,
  deleteSupport,
  placeSupport,
  resetSupports,
  resetSupportsOn,
} from '../../../../shared/tools/supports/supportEdits';
import { designOf, section, straight } from '../../../support/designs';
import { stored } from '../../../support/park';
import {
  inAir,
  laidWithId,
  lookAlike,
  onBeam,
  onGround,
  onTrack,
  sceneOf,
  strayNodesOf,
  supportNear,
  withFooterAt,
} from '../../../support/supportScenes';

// Level track that heads north from the origin, along −z, so the riders' left is −x.
const steel = designOf([straight(60), straight(60)], { start: { yM: 10 } });
const timber = changeSettings(steel, 'look', { trackStyle: 'wooden' });
const reopened = (design) => readDesign(writeDesign(design));
const edited = (design, draftOf) => placeSupport(design, sceneOf(design), draftOf(sceneOf(design)));
const without = (supports, ...ids) => supports.filter(({ id }) => !ids.includes(id));
const legOf = ({ beams }) => beams.findIndex(({ ends }) => ends.some(({ kind }) => kind === 'footer'));
const rounded = (place) => place.toArray().map((each) => Math.round(1000 * each) / 1000 + 0);

describe('adopting automatic supports', () => {
  const helix = [straight(10), section('helix', { turnDeg: 540 }), straight(10)];
  const stacked = designOf(helix, { start: { yM: 18, speedMps: 15 } });

  it.each([
    ['an inverted coaster', () => stored('nightjar')],
    ['a timber helix', () => changeSettings(stacked, 'look', { trackStyle: 'wooden' })],
  ])('changes nothing that is seen of %s', (_, designIn) => {
    const design = designIn();
    const scene = sceneOf(design);
    const changes = scene.supports.filter((_, index) => index % 7 < 2).map((was) => ({ was, is: was }));
    const { supports } = sceneOf(reopened(withSupportChanges(design, scene, changes)));
    expect(supports.filter(({ isPlaced }) => isPlaced)).toHaveLength(changes.length);
    expect(supports.map(({ id }) => id)).toEqual(scene.supports.map(({ id }) => id));
    expect(lookAlike(supports, scene.supports)).toBe(true);
    expect(strayNodesOf(supports)).toEqual([]);
  });
});

describe('an edit by hand', () => {
  const scene = sceneOf(steel);
  const middle = supportNear(scene, 30);
  const others = without(scene.supports, middle.id);

  it('moves a footer and no other support, and is undone by a reset', () => {
    const { design, id } = withFooterAt(steel, 30, [4, -31]);
    const after = sceneOf(reopened(design));
    expect(rounded(laidWithId(design, id).footers[0].place)).toEqual([4, 0, -31]);
    expect(lookAlike(without(after.supports, id), others)).toBe(true);
    const resets = [
      resetSupports(design, after, [id]),
      resetSupportsOn(design, after, ['s1']),
      resetAllSupports(design),
    ];
    for (const reset of resets) expect(reset).toStrictEqual(steel);
    expect(resetSupportsOn(design, after, ['s2'])).toBe(design);
  });

  it('deletes a support, and leaves the gap', () => {
    expect(lookAlike(sceneOf(deleteSupport(steel, scene, middle.id)).supports, others)).toBe(true);
    const { design, id } = withFooterAt(steel, 30, [4, -31]);
    expect(lookAlike(sceneOf(deleteSupport(design, sceneOf(design), id)).supports, others)).toBe(true);
  });

  it('slides a reshaped support with its own shape, and stops at the end of the track', () => {
    const { design, id } = withFooterAt(steel, 30, [4, -middle.distanceM - 1]);
    const slidTo = (toM) =>
      laidWithId(
        edited(design, (now) => slidSupport(now, laidWithId(design, id), toM)),
        id,
      );
    expect(rounded(slidTo(33).footers[0].place)).toEqual([4, 0, -34]);
    expect(slidTo(500).distanceM).toBeCloseTo(120, 3);
  });

  it('puts an added support in place of an automatic one that is right beside it', () => {
    const { supports } = sceneOf(edited(steel, () => newSupportAt(scene, middle.distanceM + 0.5, { type: 'aFrame' })));
    expect(supports).toHaveLength(scene.supports.length);
    expect(supportNear({ supports }, middle.distanceM)).toMatchObject({ isPlaced: true, type: 'aFrame' });
  });

  it('changes the type, and mirrors a reshaped support that changes sides', () => {
    const frame = restyledSupport(scene, middle, { type: 'aFrame' });
    expect([frame.id, frame.footers.length]).toEqual([middle.id, 2]);
    const shape = withNodeAt(scene, middle, middle.nodes.indexOf(middle.footers[0]), onGround(3, -30));
    const mirrored = restyledSupport(scene, { ...shape, side: 'right' }, { type: middle.type, side: 'left' });
    expect(rounded(mirrored.footers[0].place)).toEqual([-3, 0, -30]);
  });

  it('colours one support or a section, and saves nothing once both are automatic again', () => {
    const styled = setSupportStyle(steel, ['s1'], { colour: '#00ff00' });
    const red = colourSupport(styled, sceneOf(styled), middle.id, '#ff0000');
    expect(laidWithId(red, middle.id).colour).toBe('#ff0000');
    expect(laidWithId(colourSupport(red, sceneOf(red), middle.id, undefined), middle.id).colour).toBe('#00ff00');
    expect(setSupportStyle(styled, ['s1'], { colour: undefined })).toStrictEqual(steel);
  });

  it('fixes a beam’s size, and widens its footer to suit', () => {
    const leg = legOf(middle);
    const { beams, footers } = laidWithId(
      edited(steel, () => withBeamChanged(middle, leg, { size: '1016x16' })),
      middle.id,
    );
    expect([beams[leg].size.name, beams[leg].isSizeFixed]).toEqual(['1016x16', true]);
    expect(Math.max(...footers.map(({ radiusM }) => radiusM))).toBeCloseTo(1.016, 6);
  });

  it('adds a brace in one step, and another that is not the same', () => {
    const once = edited(steel, () => withBrace(scene, middle));
    const twice = edited(once, (now) => withBrace(now, laidWithId(once, middle.id)));
    const [first, second] = laidWithId(twice, middle.id).beams.slice(middle.beams.length);
    expect([first.role, second.role]).toEqual(['brace', 'brace']);
    expect(first.to.distanceTo(second.to)).toBeGreaterThan(1);
  });

  it('keeps a brace between two supports on both, as the other is moved, reset and deleted', () => {
    const next = scene.supports[scene.supports.indexOf(middle) + 1];
    const ends = [middle, next].map((each) => onBeam(each, legOf(each), 0.5));
    const braced = edited(steel, () => withBeamAdded(scene, ends));
    const farEndIn = (design) => laidWithId(design, middle.id).beams[middle.beams.length]?.to;
    expect(rounded(farEndIn(reopened(braced)))).toEqual(rounded(ends[1].place));

    const { x, z } = next.footers[0].place;
    const { design: moved } = withFooterAt(braced, next.distanceM, [x + 3, z]);
    expect(farEndIn(reopened(moved)).x).toBeCloseTo(ends[1].place.x + 1.5, 3);
    expect(farEndIn(resetSupports(moved, sceneOf(moved), [next.id])).x).toBeCloseTo(ends[1].place.x, 1);
    expect(farEndIn(reopened(deleteSupport(moved, sceneOf(moved), next.id)))).toBeUndefined();
  });

  it('draws a support from nothing, and deletes it with its last beam', () => {
    const atM = middle.distanceM + 3;
    const arm = withBeamAdded(scene, [onTrack(scene, atM), inAir(3, 8, -atM)]);
    const begun = placeSupport(steel, scene, arm);
    const tip = { kind: 'node', supportId: arm.id, node: 1, place: arm.nodes[1].place };
    const drawn = edited(begun, (now) => withBeamAdded(now, [tip, onGround(4, -atM)]));
    expect(laidWithId(reopened(drawn), arm.id).nodes.map(({ kind }) => kind)).toEqual(['track', 'joint', 'footer']);
    expect(edited(begun, () => withoutBeam(laidWithId(begun, arm.id), 0))).toStrictEqual(steel);
    expect(() => withBeamAdded(sceneOf(begun), [tip, tip])).toThrow('two ends that are apart');
  });

  it('copies a support along a stretch, in place of the automatic ones there', () => {
    const { design, id } = withFooterAt(steel, 30, [4, -middle.distanceM]);
    const { design: copied, ids } = copySupportAlong(design, sceneOf(design), id, { startM: 60, endM: 100 }, 10);
    const there = sceneOf(reopened(copied)).supports.filter(({ distanceM }) => distanceM >= 60 && distanceM <= 100);
    expect(there.map((each) => each.id)).toEqual(ids);
    expect(there.map(({ footers }) => rounded(footers[0].place))).toEqual(
      [60, 70, 80, 90, 100].map((atM) => [4, 0, -atM]),
    );
    expect(() => copySupportAlong(design, sceneOf(design), id, { startM: 0, endM: 60 }, 0)).toThrow('from 2 to 40');
  });

  it('refuses a footer that a design could not hold', () => {
    expect(() => withFooterAt(steel, 30, [900, 0])).toThrow(InputError);
  });
});

describe('timber', () => {
  const scene = sceneOf(timber);
  const bent = supportNear(scene, 30);
  /** Whether some beam runs along the track past a place. */
  const isTiedAt = (supports, atM) =>
    supports.some(({ beams }) => beams.some(({ from, to }) => (-from.z - atM) * (-to.z - atM) < -0.01));

  it('keeps its ribbons on a post whose footer is moved', () => {
    const { x, z } = bent.footers[0].place;
    const { supports } = sceneOf(withFooterAt(timber, 30, [x + Math.sign(x), z]).design);
    expect(supports.flatMap(({ beams }) => beams)).toHaveLength(scene.supports.flatMap(({ beams }) => beams).length);
    expect(strayNodesOf(supports)).toEqual([]);
  });

  it('carries its ribbons past a bent that is deleted', () => {
    const { supports } = sceneOf(deleteSupport(timber, scene, bent.id));
    expect(supports).toHaveLength(scene.supports.length - 1);
    expect([isTiedAt(supports, bent.distanceM), strayNodesOf(supports)]).toEqual([true, []]);
  });

  it('ties copies of a bent to each other', () => {
    const { design } = copySupportAlong(timber, scene, bent.id, { startM: 30, endM: 55 }, 4);
    const { supports } = sceneOf(design);
    expect([2, 6, 10, 14, 18].filter((pastM) => !isTiedAt(supports, bent.distanceM + pastM))).toEqual([]);
    expect(strayNodesOf(supports)).toEqual([]);
  });
});

describe('snapping', () => {
  const bare = { ...sceneOf(steel), supports: [] };
  const post = withBeamAdded(bare, [onTrack(bare, 30), onGround(0, -30)]);
  const scene = { ...bare, supports: [post] };
  const top = post.nodes[0].place;
  const options = { reachAtM: () => 0.3, plane: new Plane(new Vector3(1, 0, 0), 0) };
  /** From the east and above, at a place under the track. */
  const aimedAt = (y, z, more = {}) => {
    const [eye, target] = [new Vector3(40, y + 20, z), new Vector3(0, y, z)];
    const snap = snapOf(scene, new Ray(eye, target.sub(eye).normalize()), { ...options, ...more });
    return [snap.kind, snap.guide, ...rounded(snap.place).slice(1)];
  };
  const topM = rounded(top)[1];

  it('finds a node, the spine, a beam, the air and the ground, in that order', () => {
    expect(aimedAt(top.y, -30.2)).toEqual(['node', undefined, topM, -30]);
    expect(aimedAt(top.y + 0.2, -41.3)).toEqual(['track', undefined, topM, -41.3]);
    expect(aimedAt(2, -30.2)).toEqual(['beam', undefined, 2, -30]);
    expect(aimedAt(3, -35)).toEqual(['air', undefined, 3, -35]);
    expect(aimedAt(0, -35).slice(0, 1)).toEqual(['ground']);
  });

  it('lines up plumb, level and on a grid', () => {
    const guides = [new Vector3(0, 6, -35)];
    expect(aimedAt(3, -35.2, { guides })).toEqual(['air', 'plumb', 3, -35]);
    expect(aimedAt(6.2, -38, { guides })).toEqual(['air', 'level', 6, -38]);
    expect(aimedAt(6.2, -30, { guides })).toEqual(['beam', 'level', 6, -30]);
    expect(aimedAt(0, -35.2, { guides })).toEqual(['ground', 'plumb', 0, -35]);
    expect(aimedAt(3.3, -37.6, { gridM: 1 })).toEqual(['air', 'grid', 3, -38]);
  });

  it('passes over what moves with the dragged node, and finds nothing in the sky', () => {
    expect(aimedAt(2, -30.2, { dragged: post.nodes[1] })[0]).toBe('air');
    expect(snapOf(scene, new Ray(new Vector3(40, 5, 0), new Vector3(0, 1, 0)), options)).toBeNull();
  });
});
