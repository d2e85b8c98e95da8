import { beforeEach, expect, test } from 'vitest';
import { renameDesign } from '../../../../shared/design/edits/edits';
import { stubBareWindow } from '../../../support/bareWindow';
import { designOf, ride, section, straight } from '../../../support/designs';
import { inProcessHost } from '../../../support/inProcessHost';

const replies = [];
const host = inProcessHost((name, result) => name === 'fix' && replies.push(result));
stubBareWindow(host);

// The stores read the window as they load.
const { currentDesign, edit, loadDesign } = await import('../../../../renderer/state/document/documentStore');
const { offerFix, startDismissingStaleFixes } = await import('../../../../renderer/features/solving/fixActions');
const { useFix } = await import('../../../../renderer/state/panes/fixOffer');
startDismissingStaleFixes();

// 24² / 22 m is 2.7 g sideways.
const flatTurn = section('turn', { radiusM: 22, bankDeg: 0, turnDeg: 150 });
const design = designOf([straight(40), flatTurn, straight(40)], {
  train: { cars: 3 },
  start: { speedMps: 24, yM: 40 },
});
const finding = { ...ride(design).summary.findings[0], key: 'turn' };

beforeEach(() => {
  loadDesign(design, null);
  replies.length = 0;
});

test('an edit stops the search, and nothing is offered', async () => {
  const searching = offerFix(finding);
  edit('Rename', (named) => renameDesign(named, 'Edited'));
  await searching;
  expect(replies).toEqual([{ ok: false, message: 'cancelled', isCancelled: true }]);
  expect(useFix.getState().offer).toBeNull();
  expect(currentDesign().tracks).toBe(design.tracks);
});

test('a second press takes the place of the first', async () => {
  await Promise.all([offerFix(finding), offerFix(finding)]);
  expect(replies.map(({ ok }) => ok)).toEqual([false, true]);
  expect(useFix.getState().offer).toMatchObject({ stage: 'found', preview: { remaining: 0 } });
});
