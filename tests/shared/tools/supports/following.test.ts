import { describe, expect, it } from 'vitest';
import { unlessRefused } from '../../../../shared/core/errors';
import { validateDesign } from '../../../../shared/design/document/schema';
import { mirrorCoaster, placeCoaster } from '../../../../shared/design/edits/coasterPlacement';
import {
  changeSection,
  changeSettings,
  insertSections,
  mirrorSections,
  moveSections,
  removeSections,
  sectionsOf,
} from '../../../../shared/design/edits/edits';
import { overridesOf, setSupportStyle, withoutLostSupports } from '../../../../shared/design/edits/supportEdits';
import { exportTrack } from '../../../../shared/formats/exportTrack';
import { LibraryDesign } from '../../../../shared/library/LibraryDesign';
import { finishedEdit } from '../../../../shared/tools/circuit/finishedEdit';
import { duplicateCoaster } from '../../../../shared/tools/coasters/arrange';
import { addElement, elementFrom } from '../../../../shared/tools/pieces/ownElements';
import { splitSection } from '../../../../shared/tools/reshape/splitSection';
import { toSpline } from '../../../../shared/tools/reshape/toSpline';
import { newSupportAt, restyledSupport, slidSupport } from '../../../../shared/tools/supports/remaking';
import { withBeamAdded, withBrace, withNodeAt, withoutBeam } from '../../../../shared/tools/supports/reshaping';
import {
  copySupportAlong,
  deleteSupport,
  placeSupport,
  resetSupports,
} from '../../../../shared/tools/supports/supportEdits';
import { Chance } from '../../../support/chance';
import { designOf, oval, section, straight } from '../../../support/designs';
import { inAir, laidWithId, onBeam, onGround, onTrack, sceneOf, strayNodesOf } from '../../../support/supportScenes';

const turn = section('turn', { turnDeg: 90, radiusM: 30, bankDeg: 30 });
const plain = designOf([straight(20), straight(40), turn, straight(20)], { start: { yM: 10, speedMps: 15 } });

/** With a leg, p1, from a place on the track to a footer 3 m to the east of it. */
function withLegAt(design, distanceM) {
  const scene = sceneOf(design);
  const hold = onTrack(scene, distanceM);
  return placeSupport(design, scene, withBeamAdded(scene, [hold, onGround(hold.place.x + 3, hold.place.z)]));
}

/** As the app and the library finish an edit. Both steps must leave a valid design. */
const finished = (before, change) =>
  validateDesign(finishedEdit(before, validateDesign(withoutLostSupports(change(before)))).design);

const footOf = (design, id = 'p1') => laidWithId(design, id).footers[0].place;
const expectFootAt = (design, [x, z], id) =>
  expect(Math.hypot(footOf(design, id).x - x, footOf(design, id).z - z)).toBeLessThan(0.02);
const resized = (id, changes) => (design) => changeSection(design, id, changes);

describe('a placed support', () => {
  // 25 m into the second straight, on track that heads along −z.
  const design = setSupportStyle(withLegAt(plain, 45), ['s2'], { side: 'left', colour: '#ff0000' });

  it.each([
    ['an earlier section grows', resized('s1', { lengthM: 30 }), [3, -55]],
    ['its own grows', resized('s2', { lengthM: 80 }), [3, -45]],
    ['its own shrinks past it', resized('s2', { lengthM: 16 }), [3, -30]],
    ['its section is moved first', (each) => moveSections(each, ['s2'], 0), [3, -25]],
    ['its section is mirrored', (each) => mirrorSections(each, ['s2']), [-3, -45]],
    ['its section is split', (each) => splitSection(each, 's2', 10), [3, -45]],
    ['three sections become one spline', (each) => toSpline(each, ['s1', 's2', 's3'], false), [3, -45]],
    ['the coaster is moved and turned east', (each) => placeCoaster(each, { xM: 100, headingDeg: 90 }), [145, 3]],
    ['the coaster is mirrored', mirrorCoaster, [-3, -45]],
    [
      'its section is replaced by a longer one',
      (each) => insertSections(removeSections(each, ['s2']), 1, [straight(30), straight(30)]),
      [3, -45],
    ],
  ])('follows when %s', (_, change, place) => expectFootAt(finished(design, change), place));

  it('keeps its share of a turn that is widened', () => {
    const middleOf = (each) => {
      const { startM, endM } = sceneOf(each).site.plan.sections[2];
      return (startM + endM) / 2;
    };
    const widened = finished(withLegAt(plain, middleOf(plain)), resized('s3', { radiusM: 45 }));
    expect(laidWithId(widened, 'p1').distanceM).toBeCloseTo(middleOf(widened), 2);
  });

  it('stretches between the track and the ground', () => {
    const scene = sceneOf(design);
    const leg = laidWithId(design, 'p1');
    const halfM = leg.nodes[0].place.y / 2;
    const spur = placeSupport(design, scene, withBeamAdded(scene, [onBeam(leg, 0, 0.5), inAir(6, halfM, -45)]));
    const { nodes } = laidWithId(placeCoaster(spur, { yM: 30 }), 'p1');
    expect(nodes.map(({ place }) => place.y)).toEqual(
      [2 * halfM + 20, 0, halfM + 10, halfM + 10].map((y) => expect.closeTo(y, 3)),
    );
  });

  it('is made afresh if it has a plain shape, and the track is lifted', () => {
    const scene = sceneOf(plain);
    const framed = placeSupport(plain, scene, newSupportAt(scene, 45, { type: 'aFrame' }));
    const stanceOf = (each) => Math.abs(footOf(each).x);
    expect(stanceOf(finished(framed, (each) => changeSettings(each, 'start', { yM: 30 })))).toBeGreaterThan(
      1.5 * stanceOf(framed),
    );
  });

  it('hands its section’s style to both halves of a split, and to a mirror image with the sides changed', () => {
    const split = finished(design, (each) => splitSection(each, 's2', 10));
    const halves = sectionsOf(split).slice(1, 3);
    expect(overridesOf(split).styles).toEqual(
      halves.map(({ id }) => ({ sectionId: id, side: 'left', colour: '#ff0000' })),
    );
    expect(overridesOf(mirrorCoaster(design)).styles[0].side).toBe('right');
  });

  it('goes with a deleted section, and does not come back on the next that has its id', () => {
    const library = new LibraryDesign({ design: withLegAt(plain, sceneOf(plain).site.plan.sections[3].startM + 5) });
    const [{ sections, supports }] = library.remove('s4').add('straight').toJSON().tracks;
    expect([sections[3].id, supports]).toEqual(['s4', undefined]);
  });

  it('stays on a return that Close circuit lays afresh', () => {
    const open = designOf(oval([straight(40)]).slice(0, 3), { start: { yM: 10, speedMps: 15 } });
    const closed = insertSections(open, 3, [section('connector')]);
    const held = withLegAt(closed, sceneOf(closed).site.plan.bones.lengthM - 40);
    const again = new LibraryDesign({ design: held }).closeCircuit().toJSON();
    expect(overridesOf(again).placed[0].at.sectionId).not.toBe('s4');
    expect(footOf(again).distanceTo(footOf(held))).toBeLessThan(15);
  });

  it('stays on its storage track as another is added, and goes with it', () => {
    const table = section('transferTable', { storageTracks: 2 });
    const yard = designOf([straight(20), table, straight(20)], { start: { yM: 6 } });
    const held = withLegAt(yard, sceneOf(yard).site.plan.network.carriages[0].storage[1].startM + 4);
    const { x, z } = footOf(held);
    expect(x).toBeCloseTo(3 + (table.side === 'right' ? 2 : -2) * table.spacingM, 3);
    expectFootAt(finished(held, resized('s2', { storageTracks: 3 })), [x, z]);
    expect(finished(held, resized('s2', { storageTracks: 1 })).tracks[0].supports).toBeUndefined();
  });

  it('is copied with its coaster, and with an element', () => {
    const twin = validateDesign(duplicateCoaster(design, false));
    const { xM, zM } = twin.tracks[0].start;
    expectFootAt(twin, [xM + 3, zM - 45]);
    const element = validateDesign(elementFrom(design, ['s2'], 'Bridge'));
    const added = finished(design, (each) => addElement(each, element, { side: 'right', index: 0 }).design);
    expectFootAt(added, [3, -85]);
    expectFootAt(added, [3, -25], 'p2');
  });

  it('is named among what an export leaves out', async () => {
    expect((await exportTrack(design, 'csv')).omissions).toContain('Your changes to the supports.');
  });
});

it.each(['box', 'wooden'])(
  'random edits of %s track and its supports keep the design valid and joined',
  (trackStyle) => {
    const chance = new Chance();
    let design = changeSettings(plain, 'look', { trackStyle });
    let changed = 0;
    for (let step = 0; step < 24; step++) {
      const scene = sceneOf(design);
      expect(strayNodesOf(scene.supports)).toEqual([]);
      const placed = scene.supports.filter(({ isPlaced }) => isPlaced);
      const support = chance.pick(placed.length > 0 && chance.oneIn(2) ? placed : scene.supports);
      const { id, distanceM, nodes, beams } = support;
      const neighbour = scene.supports.at(scene.supports.indexOf(support) - 1);
      const { id: sectionId } = chance.pick(sectionsOf(design));
      const node = chance.pick([...nodes.keys()]);
      const somewhereOn = (each) => onBeam(each, chance.pick([...each.beams.keys()]), chance.fraction());
      const saved = (draft) => placeSupport(design, scene, draft);
      const edits = [
        () => saved(slidSupport(scene, support, distanceM + chance.between(-8, 8))),
        () => saved(withNodeAt(scene, support, node, inAir(...nodes[node].place.clone().addScalar(chance.fraction())))),
        () => saved(withNodeAt(scene, support, node, somewhereOn(neighbour))),
        () => saved(withBeamAdded(scene, [somewhereOn(support), somewhereOn(neighbour)])),
        () => saved(withoutBeam(support, chance.pick([...beams.keys()]))),
        () => saved(withBrace(scene, support)),
        () => saved(restyledSupport(scene, support, { type: chance.pick(['column', 'aFrame', 'tower', 'bent']) })),
        () => deleteSupport(design, scene, id),
        () => resetSupports(design, scene, [id]),
        () => copySupportAlong(design, scene, id, { startM: distanceM, endM: distanceM + 12 }, 4).design,
        () => finished(design, (each) => splitSection(each, sectionId, 7)),
        () => finished(design, (each) => moveSections(each, [sectionId], 0)),
        () => finished(design, (each) => insertSections(removeSections(each, [sectionId]), 1, [straight(25)])),
      ];
      const edited = unlessRefused(chance.pick(edits)) ?? design;
      if (edited !== design) changed++;
      design = validateDesign(edited);
    }
    expect(changed).toBeGreaterThan(15);
  },
);
