import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rideDesign } from '../../shared/analysis/report/report';
import { designOf, liftLayout, section } from '../support/designs';
import { asReallyRun, csvOf, phoneRecording } from '../support/phone';
import { commandLine, expect, test } from './app';

const FRICTION = 0.021;

test('a logger’s table is checked, charted and exported, and its friction is fitted to a design', async ({
  open,
  folder,
}) => {
  const design = designOf([...liftLayout(), section('hill', { heightM: 9 })], { train: { cars: 2 } });
  const real = rideDesign(asReallyRun(design, { friction: FRICTION }, 0.7));
  const [designPath, recordingPath] = ['ride.coaster', 'logger.csv'].map((name) => join(folder, name));
  writeFileSync(recordingPath, csvOf(phoneRecording(real.trace.forces, { noiseG: 0.02 }).rows, 't,a1,a2,a3'));
  const app = await open(design, 'ride.coaster');
  const pane = app.page.getByRole('region', { name: 'Recording', exact: true });

  await app.chooseFile('logger.csv');
  await app.menu('openRecording');
  const dialog = app.page.getByRole('dialog', { name: 'Set up logger.csv' });
  await expect(dialog).toContainText('Forward is taken from the lift');
  await dialog.getByLabel('Force unit').selectOption('g');
  await expect(dialog.getByRole('alert')).toContainText('suggests m/s²');
  await dialog.getByLabel('Force unit').selectOption('m/s²');
  await dialog.getByRole('button', { name: 'Open' }).click();
  await expect(pane).toContainText('within the limits');

  const recorded = readFileSync(recordingPath, 'utf8');
  await app.button('Export CSV').click();
  await expect(app.page.getByRole('alert')).toContainText('logger.csv: this would overwrite the open recording');
  expect(readFileSync(recordingPath, 'utf8')).toBe(recorded);

  // The export is of the ride on screen, and not of what the file holds by then.
  writeFileSync(recordingPath, recorded.slice(0, recorded.length / 2));
  await app.chooseFile('forces.csv');
  await app.button('Export CSV').click();
  await expect(app.page.getByText('Exported forces.csv')).toBeVisible();
  writeFileSync(recordingPath, recorded);
  expect(readFileSync(app.path('forces.csv'), 'utf8')).toBe(commandLine('analyze', recordingPath, '--csv', '-'));

  await pane.getByRole('radio', { name: 'Over the design' }).click();
  await expect(pane.getByRole('status', { name: 'Match' })).toContainText('A close match');
  await expect(app.page.locator('.plot .series.difference')).toHaveCount(3);
  await app.button('Fit').click();
  const { fit } = JSON.parse(commandLine('compare', designPath, recordingPath, '--json'));
  expect(Math.abs(fit.friction / FRICTION - 1)).toBeLessThan(0.1);
  await expect(pane.getByRole('table', { name: 'Fit' })).toContainText(fit.friction.toFixed(4));

  await app.button('Apply').click();
  await expect(app.page.locator('.edited')).toHaveText('Edited');
  await app.press('ControlOrMeta+Z');
  await expect(app.page.locator('.edited')).toBeEmpty();
  await expect(app.button('Apply')).toBeEnabled();
});
