import { beforeEach, expect, test, vi } from 'vitest';
import { edit, loadDesign, undo } from '../../../renderer/document/documentStore';
import {
  cancelReview,
  forgetReview,
  isReviewOutdated,
  runReview,
  useReviewRun,
} from '../../../renderer/review/reviewRun';
import { reviewSubjectOf } from '../../../shared/analysis/review/cases';
import { review } from '../../../shared/analysis/review/review';
import { changeSettings, renameDesign } from '../../../shared/design/edits';
import { runJob } from '../../../shared/jobs';
import { designOf, section, straight } from '../../support/designs';

const design = designOf([straight(30), section('hill', { heightM: 10 }), straight(20)], { start: { speedMps: 17 } });
const answer = async (name, input) => runJob({ name, input });
const request = vi.fn();

beforeEach(() => {
  request.mockReset().mockImplementation(answer);
  vi.stubGlobal('window', { camelback: { request } });
  loadDesign(design, null);
  forgetReview();
});

test('case by case, it comes to what the command line finds all at once', async () => {
  await runReview();
  const whole = review(reviewSubjectOf(design.tracks[0], { site: design.site }));
  expect(useReviewRun.getState()).toMatchObject({ status: 'finished', review: whole });
});

test('once cancelled it asks for nothing more, and keeps what it has', async () => {
  request.mockImplementation((name, input) => {
    if (input.index === 2) cancelReview();
    return answer(name, input);
  });
  await runReview();
  expect(request.mock.lastCall[1].index).toBe(2);
  expect(useReviewRun.getState().status).toBe('cancelled');
  expect(useReviewRun.getState().review.cases).toHaveLength(2);
});

test('a failure is reported with its reason', async () => {
  loadDesign(designOf([]), null);
  await runReview();
  expect(useReviewRun.getState()).toMatchObject({ status: 'failed', failure: expect.stringContaining('no sections') });
});

test('an edit puts it out of date until it is undone, and a new name does not', async () => {
  await runReview();
  edit('Rename', (before) => renameDesign(before, 'Other'));
  expect(isReviewOutdated()).toBe(false);
  edit('Cars', (before) => changeSettings(before, 'train', { cars: 2 }));
  expect(isReviewOutdated()).toBe(true);
  undo();
  expect(isReviewOutdated()).toBe(false);
});
