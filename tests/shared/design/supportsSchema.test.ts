import { readFileSync } from 'node:fs';
import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { validateDesign } from '../../../shared/design/document/schema';
import { designOf, straight } from '../../support/designs';
import { laidWithId } from '../../support/supportScenes';

const manual = readFileSync(new URL('../../../docs/file-format.md', import.meta.url), 'utf8');
const example = JSON.parse(/## Supports\n[^`]*(?:`[^`]+`[^`]*)*?```json\n(.*?)```/s.exec(manual)[1]);
const plain = designOf([straight(20), straight(40)], { start: { yM: 10 } });
const having = (supports) => validateDesign({ ...plain, tracks: [{ ...plain.tracks[0], supports }] });
const changed = (changes) => ({ placed: [{ ...example, ...changes }] });
const withNode = (index, node) => changed({ nodes: example.nodes.with(index, node) });
const withBeam = (changes) => changed({ beams: example.beams.with(0, { ...example.beams[0], ...changes }) });

/** Each beam runs from a joint to the middle of the next. */
const chain = (count) =>
  changed({
    nodes: range(count).flatMap((index) => [
      { kind: 'joint', offsetM: [1, -index / 100, 0] },
      index + 1 < count ? { kind: 'onBeam', beam: index + 1, share: 0.5 } : example.nodes[1],
    ]),
    beams: range(count).map((index) => ({ ...example.beams[0], ends: [2 * index, 2 * index + 1] })),
  });

// The track heads along −z, so its left is −x, and the back of its spine is 0.85 m under the rails.
test('the manual’s example stands where the manual says', () => {
  const { nodes } = laidWithId(having({ placed: [example] }), 'p1');
  const places = [
    [0, 9.15, -32],
    [-2, 0, -32],
    [-0.5, 0.75 * 9.15, -32],
    [2, 0, -32],
  ];
  expect(nodes.map(({ place }) => [...place])).toEqual(
    places.map((place) => place.map((each) => expect.closeTo(each, 6))),
  );
});

test.each([
  [{ removed: [{ sectionId: 's9', distanceM: 1 }] }, 'supports.removed[0].sectionId is “s9”, which no section'],
  [{ styles: [{ sectionId: 's1' }, { sectionId: 's1' }] }, 'styles[1].sectionId is “s1”, which has a style already'],
  [{ styles: [{ sectionId: 's1', type: 'auto' }] }, 'styles[0].type must be column or aFrame'],
  [{ styles: [{ sectionId: 's1', spacingM: 0 }] }, 'spacingM must be a number from 2 to 40 m'],
  [{ placed: [example, example] }, 'placed[1].id is “p1”, the id of another support'],
  [changed({ height: 3 }), 'placed[0] has an unknown field, “height”'],
  [changed({ nodes: [], beams: [] }), 'beams must hold a beam'],
  [changed({ beams: example.beams.slice(0, 1) }), 'nodes[2] is the end of no beam'],
  [withBeam({ ends: [0, 4] }), 'beams[0].ends must each be below 4, the number of nodes'],
  [withBeam({ ends: [1, 1] }), 'beams[0].ends are in one place'],
  [withBeam({ size: '500x1' }), 'size must be one of the sizes of tube or timber'],
  [withNode(2, { kind: 'onBeam', beam: 2, share: 0 }), 'nodes[2].beam must be below 2, the number of beams'],
  [withNode(2, { kind: 'onBeam', supportId: 'x', beam: 0, share: 0 }), 'supportId is “x”, which no placed support'],
  [withNode(0, { kind: 'onBeam', beam: 1, share: 0.5 }), 'beams[0] has no place: it ends on itself, or on beams that'],
  [withNode(0, { kind: 'joint', offsetM: [1e9, 0, 0] }), 'offsetM[0] must be a number from -200 to 200 m'],
  [chain(2000), 'ends on a chain of more than 100 beams'],
  [{ placed: range(11).map(() => ({ beams: range(2000) })) }, 'placed must have at most 20000 beams in all'],
])('bad supports are refused by name: %#', (supports, message) => {
  expect(() => having(supports)).toThrow(message);
});

test('the longest chain is laid, as is an anchor past its section’s end', () => {
  expect(laidWithId(having(chain(100)), 'p1').beams).toHaveLength(100);
  expect(laidWithId(having(changed({ at: { sectionId: 's1', distanceM: 9000 } })), 'p1').distanceM).toBeCloseTo(20, 3);
});
