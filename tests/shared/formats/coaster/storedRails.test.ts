// `rails.csv` holds the rails of each stored design as released. Never rewrite it to suit a change.

import { readFileSync } from 'node:fs';
import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { readDesign } from '../../../../shared/formats/coaster/coasterFile';
import { frameOf, trackOf } from '../../../support/designs';
import { STORED_NAMES } from '../../../support/park';
import { sceneOf } from '../../../support/supportScenes';

const fixture = (name) => readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), 'utf8');

const ROWS = fixture('rails.csv')
  .trim()
  .split('\n')
  .map((line) => line.split(','));

/** The places are this far to one side of the centre line, so that they show the bank too. */
const ASIDE_M = 1;

const NAMES = [
  ...[1, 2, 3, 4, 5, 6].map((version) => `every-kind-v${version}`),
  ...STORED_NAMES.map((name) => `designs/${name}`),
];

it.each(NAMES)('%s opens with the rails that it was saved with, to a millimetre', (name) => {
  const track = trackOf(readDesign(fixture(`${name}.coaster`)));
  const places = ROWS.filter(([design]) => design === name).map((row) => row.slice(1).map(Number));
  expect(track.bones.lengthM).toBeCloseTo(places.at(-1)[0], 3);
  for (const [distanceM, ...placeM] of places) {
    const frame = frameOf(track, distanceM);
    const place = frame.axis(new Vector3(ASIDE_M, 0, 0)).add(frame.position);
    expect(place.distanceTo(new Vector3(...placeM)), `at ${distanceM} m`).toBeLessThan(0.001);
  }
});

// `supports.csv` is kept in the same way. It leaves out a node that hangs on an automatic support, since that may move.
it('every-kind-v6 opens with its designer’s supports where they were saved, to a millimetre', () => {
  const design = readDesign(fixture('every-kind-v6.coaster'));
  const { supports } = sceneOf({ ...design, tracks: [design.tracks[0]] });
  const rows = fixture('supports.csv').trim().split('\n').slice(1);
  for (const [, id, ...placeM] of rows.map((line) => line.split(','))) {
    const { nodes } = supports.find((support) => support.id === id);
    const place = new Vector3(...placeM.map(Number));
    expect(Math.min(...nodes.map((node) => node.place.distanceTo(place))), id).toBeLessThan(0.001);
  }
});
