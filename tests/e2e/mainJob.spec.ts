import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { designOf, straight } from '../support/designs';
import { commandLine, expect, ROOT, test } from './app';
import { killWorkersOn } from './crashes';

test('builds a circuit from nothing, rides it, and exports the same CSV as the command line', async ({ app }) => {
  await test.step('it opens on a bundled coaster, and offers all of them', async () => {
    await expect(app.page.locator('.example svg')).toHaveCount(readdirSync(join(ROOT, 'assets/coasters')).length);
    await expect.poll(app.title).toBe('Firecrest – Camelback');
    await app.page.getByRole('button', { name: /Pendulum/ }).click();
    await expect(app.figures()).toContainText('Shuttles back to the station');
  });

  await app.button('Welcome and Examples').click();
  await app.startEmpty();
  await expect(app.button('Export CSV')).toBeDisabled();
  await app.addPieces('Basics', 'Station', 'Lift hill');
  await app.type('Height', '34,5');
  await app.addPieces('Elements', 'Drop');
  await app.addPieces('Inversions', 'Loop');
  await app.type('Section name', '=Loop, "big"');
  await app.addPieces('Elements', 'Banked turn');
  await expect(app.figures()).toContainText('Runs off the open end');

  // From here on the camera glides, as it does for most people.
  await app.page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.button('Close circuit').click();
  await expect(app.figures()).toContainText('Completes the circuit');
  await expect(app.figure('Inversions')).toHaveText('1');
  await expect(app.page.locator('.recharts-line-curve')).toHaveCount(5);

  const playhead = app.page.getByRole('slider', { name: /Playhead/ });
  const timeS = async () => Number(await playhead.getAttribute('aria-valuenow'));
  await app.press('r');
  await expect.poll(timeS).toBeGreaterThan(0.5);
  await app.button('Pause').click();
  const row = app.page.getByRole('combobox', { name: 'Row' });
  await expect(row).toHaveValue('1');
  const pausedView = await app.page.locator('.stage canvas').screenshot();

  const box = await playhead.boundingBox();
  await playhead.click({ position: { x: 0.2 * box.width, y: 30 } });
  const durationS = Number(await playhead.getAttribute('aria-valuemax'));
  expect(await timeS()).toBeCloseTo(0.2 * durationS, 0);
  await expect(app.page.getByRole('img', { name: 'Head-up display' })).toHaveAccessibleDescription(
    /Lift hill, 14 km\/h/,
  );
  await expect.poll(async () => (await app.page.locator('.stage canvas').screenshot()).equals(pausedView)).toBe(false);

  await app.button('Leave').click();
  await expect(row).toHaveValue('3');
  await app.chooseFile('report.csv');
  await app.button('Export CSV').click();
  await expect(app.page.getByText('Exported row 3 to report.csv')).toBeVisible();
  await app.saveAs('mine.coaster');

  const exported = readFileSync(app.path('report.csv'), 'utf8');
  expect(exported).toBe(commandLine('analyze', app.path('mine.coaster'), '--csv', '-'));
  expect(exported).toContain(`"'=Loop, ""big"""`);
  expect(JSON.parse(commandLine('analyze', app.path('mine.coaster'), '--json'))).toMatchObject({
    closed: true,
    outcome: 'completed',
    findings: [],
  });
});

test('offers to bring the figures up to date after the physics worker has failed', async ({ open }) => {
  const app = await open(designOf([straight(20)]));
  await app.sectionNames().click();
  await killWorkersOn(app, 'ride', 2);
  await app.type('Length', '41');
  await app.page.getByRole('button', { name: /The figures are out of date/ }).click();
  await expect(app.figure('Length')).toHaveText('41 m');
});
