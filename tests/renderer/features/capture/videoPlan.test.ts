import { expect, it } from 'vitest';
import { frameCountOf, timeLeft } from '../../../../renderer/features/capture/videoPlan';

it('covers a span with whole frames', () => {
  expect(frameCountOf({ startS: 0.1, endS: 0.4 }, 30)).toBe(9);
  expect(frameCountOf({ startS: 0, endS: 1.01 }, 24)).toBe(25);
  expect(frameCountOf({ startS: 0, endS: 0 }, 60)).toBe(1);
});

it('judges the time left from the pace so far', () => {
  expect(timeLeft(0.25, 10)).toBe('About 30 s left');
  expect(timeLeft(0.1, 20)).toBe('About 3 min left');
  expect(timeLeft(0, 20)).toBeNull();
});
