import { expect, it } from 'vitest';
import { readoutOf } from '../../../../renderer/features/explore/readouts';
import { designOf, straight } from '../../../support/designs';
import { viewOf } from '../../../support/views';

it.each([
  [{ row: 2, seat: 1 }, 'as row 2, seat 1 feels it'],
  [{ sensor: { name: 'Nose', car: 1, pointM: [0, 1, 0] } }, 'as “Nose” feels it'],
])('says whose forces it shows on the track, for %j', (options, words) => {
  const design = designOf([straight(60)], { start: { speedMps: 10 } });
  const status = { seat: 'foot', speedMps: 0, heightM: 3, underfoot: { kind: 'track', distanceM: 30 } };
  const units = { format: (value, unit) => `${value} ${unit}` };
  expect(readoutOf(status, { view: viewOf(design, options), design, units }).note).toContain(words);
});
