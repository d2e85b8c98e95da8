import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { startReviewingEdits } from '../../../../renderer/features/review/autoReview';
import { describeAtFault } from '../../../../renderer/features/review/coasterStanding';
import { coastersAtFault, judgementOf } from '../../../../renderer/features/review/judgement';
import { edit, loadDesign, undo } from '../../../../renderer/state/document/documentStore';
import {
  cancelReview,
  forgetReview,
  isReviewOutdated,
  runReview,
  useReviewRun,
} from '../../../../renderer/state/results/reviewRun';
import { useRide } from '../../../../renderer/state/results/rideStore';
import { reviewSubjectOf } from '../../../../shared/analysis/review/cases';
import { review } from '../../../../shared/analysis/review/review';
import { changeSettings, renameDesign } from '../../../../shared/design/edits/edits';
import { runJob } from '../../../../shared/host';
import { designOf, section, straight } from '../../../support/designs';
import { viewOf } from '../../../support/views';

const design = designOf([straight(30), section('hill', { heightM: 10 }), straight(20)], { start: { speedMps: 17 } });
const answer = (name, input) => runJob({ name, input });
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

const withSite = (changes) => (before) => ({ ...before, site: { ...before.site, ...changes } });
const SCENERY = { models: [], objects: [] };

test.each([
  ['a colour', (before) => changeSettings(before, 'look', { railColour: '#000000' }), false],
  ['the time of day', withSite({ timeOfDayH: 3 }), false],
  ['the style of track', (before) => changeSettings(before, 'look', { trackStyle: 'wooden' }), true],
  ['the height cap', (before) => changeSettings(before, 'plot', { heightCapM: 5 }), true],
  ['the dwell', (before) => changeSettings(before, 'operation', { dwellS: 5 }), true],
  ['the scenery', withSite({ scenery: { ...SCENERY } }), true],
  ['the land', (before) => withSite({ terrain: { ...before.site.terrain, landform: 'hills' } })(before), true],
])('in a design with scenery, a change of %s puts it out of date or not', async (_, change, isOutdated) => {
  loadDesign(withSite({ scenery: SCENERY })(design), null);
  await runReview();
  expect(isReviewOutdated()).toBe(false);
  edit('Change', change);
  expect(isReviewOutdated()).toBe(isOutdated);
});

test('a design passes only once its review has finished', async () => {
  const clean = { findings: [], unjudged: [] };
  const verdictWith = (status) =>
    judgementOf(clean, { ...useReviewRun.getState(), status, failure: 'no memory' }).verdict;
  await runReview();
  expect(judgementOf(clean, null).verdict).toBeNull();
  expect(['running', 'cancelled', 'failed', 'finished'].map(verdictWith)).toEqual([
    null,
    'unjudged',
    'unjudged',
    'pass',
  ]);
  expect(judgementOf({ ...clean, findings: [{ rule: 'stall', severity: 'error' }] }, null).verdict).toBe('fail');
});

test('the coasters that decide the verdict are named', () => {
  const passes = { findings: [], unjudged: [] };
  const fails = { findings: [{ rule: 'stall', severity: 'error' }], unjudged: [] };
  const unjudged = { findings: [], unjudged: ['It has no track to ride.'] };
  const said = (day, night, status = 'finished') => {
    const run = { ...useReviewRun.getState(), status, others: [{ id: 'b', name: 'Night', ...night }] };
    return describeAtFault(coastersAtFault({ id: 'a', name: 'Day' }, day, run));
  };
  expect(said(passes, passes)).toBe('');
  expect(said(passes, passes, 'cancelled')).toBe('');
  expect(said(unjudged, fails)).toBe('Night fails.');
  expect(said(fails, fails)).toBe('Day and Night fail.');
  expect(said(passes, unjudged)).toBe('Night is not judged.');
});

describe('by itself', () => {
  const reviewsStarted = () => request.mock.calls.filter(([name]) => name === 'reviewCases').length;
  const ridden = () => useRide.setState({ view: viewOf(design), isComputing: false });

  beforeEach(() => {
    vi.useFakeTimers();
    startReviewingEdits();
  });
  afterEach(() => vi.useRealTimers());

  test('it runs once after a run of edits, and not after a change of colour', async () => {
    for (const cars of [2, 3, 4]) {
      edit('Cars', (before) => changeSettings(before, 'train', { cars }));
      ridden();
      await vi.advanceTimersByTimeAsync(100);
    }
    expect(reviewsStarted()).toBe(0);
    await vi.runAllTimersAsync();
    expect([reviewsStarted(), useReviewRun.getState().status, isReviewOutdated()]).toEqual([1, 'finished', false]);

    edit('Colour', (before) => changeSettings(before, 'look', { trainColour: '#000000' }));
    ridden();
    await vi.runAllTimersAsync();
    expect(reviewsStarted()).toBe(1);
  });
});
