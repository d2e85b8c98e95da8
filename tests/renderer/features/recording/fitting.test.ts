import { beforeEach, expect, test } from 'vitest';
import { rideDesign } from '../../../../shared/analysis/report/report';
import { changeSettings } from '../../../../shared/design/edits/edits';
import { stubBareWindow } from '../../../support/bareWindow';
import { designOf, liftLayout } from '../../../support/designs';
import { inProcessHost } from '../../../support/inProcessHost';
import { asReallyRun, csvOf, phoneRecording } from '../../../support/phone';

const files = new Map();
const host = inProcessHost(() => undefined, { files });
stubBareWindow(host);

// The stores read the window as they load.
const { edit, loadDesign, undo } = await import('../../../../renderer/state/document/documentStore');
const { applyFit, fitToRecording, startComparing } = await import('../../../../renderer/features/recording/comparing');
const { useComparison } = await import('../../../../renderer/state/results/comparisonStore');
const { openRecording } = await import('../../../../renderer/features/recording/recordingActions');
const { chooseRow, startFollowingDesign, useRide } = await import('../../../../renderer/state/results/rideStore');
startFollowingDesign();
startComparing();

const design = designOf(liftLayout(), { train: { cars: 3 } });
const real = rideDesign(asReallyRun(design, { friction: 0.02 }), { row: 1 });
const { rows } = phoneRecording(real.trace.forces, { rateHz: 40, noiseG: 0.01, waitsS: [5, 5] });
files.set('phone.csv', new TextEncoder().encode(csvOf(rows)));

const fitted = () => useComparison.getState().fitted;
const change = (group, changes) => edit('Change', (old) => changeSettings(old, group, changes));

beforeEach(async () => {
  loadDesign(design, null);
  await host.idle();
  await openRecording({ token: 'phone.csv', name: 'phone.csv' }, true);
  await fitToRecording();
});

test('the row that Apply shows does not bind the next fit, but one that the user chooses does', async () => {
  applyFit();
  undo();
  await host.idle();
  expect(useRide.getState().view.row).toBe(1);
  await fitToRecording();
  expect(fitted().isRowChosen).toBe(false);

  chooseRow(3);
  await fitToRecording();
  expect(fitted()).toMatchObject({ isRowChosen: true, fit: { row: 3 } });
});

test('a fit outlives Apply, Undo and a new colour, but not another train', async () => {
  const found = fitted();
  expect(found.fit).not.toBeNull();
  applyFit();
  await host.idle();
  undo();
  change('look', { railColour: '#123456' });
  expect(fitted()).toBe(found);
  change('train', { cars: 5 });
  expect(fitted()).toBeNull();
});
