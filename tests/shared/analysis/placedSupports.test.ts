import { expect, test } from 'vitest';
import { isFixable } from '../../../shared/analysis/findings/fault';
import { surroundingsOf } from '../../../shared/analysis/ride/surroundings';
import { ruleOf } from '../../../shared/analysis/rules/registry';
import { addCoasters } from '../../../shared/design/edits/coasterEdits';
import { changeSettings } from '../../../shared/design/edits/edits';
import { withBeamAdded } from '../../../shared/tools/supports/reshaping';
import { placeSupport } from '../../../shared/tools/supports/supportEdits';
import { designOf, ride, straight } from '../../support/designs';
import { inAir, onGround, onTrack, sceneOf } from '../../support/supportScenes';
import { words } from '../../support/words';

// Level track that heads along −z, 10 m up.
const plain = designOf([straight(60)], { start: { yM: 10, speedMps: 10 } });
const rectangle = (west, east) => [
  [west, 10],
  [east, 10],
  [east, -70],
  [west, -70],
];

/** Of a design with one more beam, which starts on the track at 33 m unless told otherwise. */
function findingsWith(design, to, from = onTrack(sceneOf(design), 33)) {
  const scene = sceneOf(design);
  const drawn = placeSupport(design, scene, withBeamAdded(scene, [from, to]));
  const { findings } = ride(drawn, { ...surroundingsOf(drawn), checks: 'all' }).summary;
  const found = findings.filter(({ rule }) => rule.includes('support') || rule === 'clearance');
  for (const finding of found) expect([finding.support.id, isFixable(finding)]).toEqual(['p1', false]);
  return found.map((finding) => words(ruleOf(finding).message({ ...finding, ...finding.values })));
}

const OF = 'of the support at 33 m, in “Straight”,';

test('a placed support that is clear has no finding', () => {
  expect(findingsWith(plain, onGround(3, -33))).toEqual([]);
});

test('a footer outside the plot, or in a keep-out area, is an error', () => {
  const bounded = changeSettings(plain, 'plot', { boundaryM: rectangle(-5, 5) });
  expect(findingsWith(bounded, onGround(8, -33))).toEqual([`A footer ${OF} is outside the plot.`]);
  const keepOuts = [{ kind: 'area', name: 'Pond', cornersM: rectangle(6, 10) }];
  expect(findingsWith(changeSettings(plain, 'plot', { keepOuts }), onGround(8, -33))).toEqual([
    `A footer ${OF} is in the keep-out area “Pond”.`,
  ]);
});

test('a beam through the riders, or through another coaster, is an error', () => {
  expect(findingsWith(plain, onGround(0.5, -33), inAir(0.5, 14, -33))).toEqual([
    `A beam ${OF} is in the riders’ envelope.`,
    'The support at 33 m, in “Straight”, holds no track.',
  ]);
  const pair = addCoasters(designOf([straight(60)], { start: { xM: 5, yM: 4 } }), plain);
  expect(findingsWith(pair, onGround(10, -33))).toEqual([`A beam ${OF} runs into another coaster, “Test”.`]);
});

test('a support that holds no track has a warning', () => {
  expect(findingsWith(plain, onGround(4, -33), inAir(4, 5, -33))).toEqual([
    'The support at 33 m, in “Straight”, holds no track.',
  ]);
});

test('a beam that reaches no footer, or runs into the ground, is an error', () => {
  expect(findingsWith(plain, inAir(3, 5, -33))).toEqual([`Part ${OF} reaches no footer.`]);
  expect(findingsWith(plain, inAir(3, -5, -33))).toContain(`A beam ${OF} runs below the ground.`);
});
