// Damaged files give a sound result or a clear refusal, and nothing else.

import { describe, expect, it } from 'vitest';
import { buildTrack } from '../../../shared/build/buildTrack';
import { fromBase64 } from '../../../shared/core/base64';
import { InputError } from '../../../shared/core/errors';
import { seededRandom } from '../../../shared/core/math/random';
import { validateDesign } from '../../../shared/design/document/schema';
import { exportTrack } from '../../../shared/formats/exportTrack';
import { importModel } from '../../../shared/formats/gltf/models';
import { trianglesOf } from '../../../shared/site/outline';
import { designOf, section } from '../../support/designs';
import { bez, bump, change, csv, cur, frc, fvd, geo, str } from '../../support/fvd';
import { cubeModel } from '../../support/gltf';
import { opened } from '../../support/trackFiles';
import { words } from '../../support/words';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 40);

function damaged(bytes, random) {
  const place = () => Math.floor(random() * bytes.length);
  const [from, to] = [place(), place()];
  const way = random();
  if (way < 0.1) return bytes.subarray(0, from);
  if (way < 0.3)
    return Buffer.concat([
      bytes.subarray(0, from),
      bytes.subarray(to, to + 40 * random()),
      bytes.subarray(from + 40 * random()),
    ]);
  const copy = Buffer.from(bytes);
  for (const at of way < 0.8 ? [from] : [from, to, place()]) copy[at] ^= 1 << (8 * random());
  return copy;
}

function checkTrack(bytes, round) {
  const { design, assumptions, omissions } = opened(bytes, { infersNothing: round % 4 > 0 });
  expect(buildTrack(validateDesign(design).tracks[0]).track.bones.data.every(Number.isFinite)).toBe(true);
  expect([...assumptions, ...(omissions ?? [])].map(words).join()).not.toMatch(/NaN|undefined|Infinity/);
}

async function checkModel(bytes) {
  const { outline, sizeM } = (await importModel(bytes)).model;
  expect(trianglesOf(outline, sizeM).positions.every(Number.isFinite)).toBe(true);
}

const bend = designOf([section('curve', { lengthM: 12, turnDeg: 40, bankDeg: 20 })]);
const graphs = { roll: [bump(30, 0.2), change('toZero', 0, 0.4)], up: [change('plateau', 1, 0.4, { p: 1 })] };
const drawn = [0, 4].map((z) => ({ at: [0, 0, -z], before: [0, 0, 1 - z], after: [0, 0, -1 - z] }));
const rows = [0, 1, 2].map((z) => [
  [0, 0, -z],
  [0, 0, -1],
  [1, 0, 0],
]);

describe.each([
  ['a spline CSV', (await exportTrack(bend, 'csv', { spacingM: 1 })).contents, checkTrack],
  ['an element', (await exportTrack(bend, 'nl2elem')).contents, checkTrack],
  [
    'an FVD++ project',
    fvd([str(2), cur(20, 20, 90), frc(0.4, graphs), geo(0.4, graphs)], { speed: 15, smoothingMs: 100 }),
    checkTrack,
  ],
  ['a drawn FVD++ project', fvd([bez(drawn), csv(rows)]), checkTrack],
  ['a .sp file', '6 0\n0 2 0\n5.5 2 0\n10 3 2\n14 4.5 6\n15 4 12\n14 3 18\n', checkTrack],
  ['a list of points', 'x;y;z\n0;2;0\n5,5;2;0\n10;3;2\n14;4,5;6\n', checkTrack],
  ['a .gltf', cubeModel().bytes, checkModel],
  ['a .glb', fromBase64((await importModel(cubeModel().bytes)).model.glb), checkModel],
])('%s, cut, flipped and spliced', (_, contents, check) => {
  it('is read or refused', async () => {
    const random = seededRandom(20_240_607);
    await check(Buffer.from(contents), 0);
    for (let round = 0; round < ROUNDS; round++) {
      try {
        await check(damaged(Buffer.from(contents), random), round);
      } catch (error) {
        expect(error, `round ${round}: ${error.stack}`).toBeInstanceOf(InputError);
      }
    }
  });
});
