import { beforeEach, expect, test } from 'vitest';
import { stubBareWindow } from '../../support/bareWindow';
import { designOf, ride, section, straight } from '../../support/designs';
import { inProcessHost } from '../../support/inProcessHost';

const host = inProcessHost(() => undefined);
stubBareWindow(host);

// The stores read the window as they load.
const { loadDesign } = await import('../../../renderer/document/documentStore');
const { isReviewOutdated, runReview, useReviewRun } = await import('../../../renderer/review/reviewRun');
const { applyCure, offerCure } = await import('../../../renderer/solving/cureStore');

// 24² / 22 m is 2.7 g sideways.
const flatTurn = section('turn', { radiusM: 22, bankDeg: 0, turnDeg: 150 });
const design = designOf([straight(40), flatTurn, straight(40)], {
  train: { cars: 3 },
  start: { speedMps: 24, yM: 40 },
});
const [finding] = ride(design).summary.findings;

beforeEach(async () => {
  loadDesign(design, null);
  await runReview();
});

async function cure(listed) {
  await offerCure({ ...listed, key: 'turn' });
  applyCure();
  await host.idle();
}

test('curing what a review found runs the review again', async () => {
  await cure({ ...finding, caseLabel: useReviewRun.getState().cases[0].label });
  expect(useReviewRun.getState().status).toBe('finished');
  expect(useReviewRun.getState().design).not.toEqual(design);
  expect(isReviewOutdated()).toBe(false);
});

test('curing a finding of the ride as designed leaves the review out of date', async () => {
  await cure(finding);
  expect(isReviewOutdated()).toBe(true);
});
