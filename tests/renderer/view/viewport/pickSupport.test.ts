import { expect, test } from 'vitest';
import { winsOverTrack } from '../../../../renderer/view/viewport/pickSupport';

const bentAt = (depthM) => ({ support: { type: 'bent' }, missPx: -1, radiusPx: 3, depthM });

test('a click just beside wooden track is for the track, unless a bent stands well in front of it', () => {
  expect(winsOverTrack(bentAt(50), { missPx: 6, depthM: 50 })).toBe(false);
  expect(winsOverTrack(bentAt(40), { missPx: 6, depthM: 50 })).toBe(true);
  expect(winsOverTrack(bentAt(50), { missPx: 11, depthM: 50 })).toBe(true);
});
