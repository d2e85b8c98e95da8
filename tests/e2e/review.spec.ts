import { readFileSync } from 'node:fs';
import { changeSettings } from '../../shared/design/edits/edits';
import { designOf, device, section } from '../support/designs';
import { stored } from '../support/park';
import { commandLine, expect, test } from './app';

const LOOP_NAME = '=1+1<script>';

/** Firecrest with its loop at half the height, which about doubles the force in it. */
function tightLoop() {
  const design = structuredClone(stored('firecrest'));
  const loop = design.tracks[0].sections.find(({ kind }) => kind === 'loop');
  const soundHeightM = loop.heightM;
  Object.assign(loop, { name: LOOP_NAME, heightM: soundHeightM / 2 });
  return { design, soundHeightM };
}

async function exportAs(app, option, name) {
  await app.chooseFile(name);
  await app.press('ControlOrMeta+P');
  await app.page.getByRole('radio', { name: option }).check();
  if (name.endsWith('.csv')) await app.page.getByRole('combobox', { name: 'CSV separator' }).selectOption('semicolon');
  await app.button('Export…').click();
  await expect(app.page.getByText(`Exported ${name}`)).toBeVisible();
  return readFileSync(app.path(name), name.endsWith('.pdf') ? 'latin1' : 'utf8');
}

test('goes from a finding to its fix, a clean review and a clean report', async ({ open }) => {
  const { design, soundHeightM } = tightLoop();
  const app = await open(design);
  const path = app.path('design.coaster');
  const expected = JSON.parse(commandLine('analyze', path, '--json')).findings.find(({ rule }) => rule === 'duration');
  const { page } = app;
  const review = page.getByRole('region', { name: 'Review', exact: true });
  await expect(page.getByRole('region', { name: 'First finding' })).toContainText(expected.hint);
  await expect(app.figure('Length')).toBeInViewport();

  await page.getByRole('radio', { name: 'Review' }).click();
  const card = review.getByRole('listitem').filter({ hasText: 'Force too high' });
  await card.getByText('Force too high').click();
  await expect(card).toContainText(`${expected.value.toFixed(2)} g limit ${expected.limit.toFixed(2)} g`);
  await expect(page.getByRole('combobox', { name: 'Row' })).toHaveValue(`${expected.row}`);
  await expect(page.getByRole('combobox', { name: 'Seat' }).locator(':checked')).toContainText(`Seat ${expected.seat}`);
  const playhead = page.getByRole('slider', { name: /Playhead/ });
  expect(Number(await playhead.getAttribute('aria-valuenow'))).toBeCloseTo(expected.time_s, 1);

  await card.getByRole('button', { name: 'Edit section' }).click();
  await expect(app.field('Section name')).toHaveValue(LOOP_NAME);
  await app.type('Height', `${soundHeightM}`);
  await expect(page.getByRole('status', { name: 'Finding being fixed' })).toContainText('gone from this section');
  await expect(app.figure('Intensity').getByRole('img')).toHaveAccessibleName(/^Down/);

  await app.button('Back to review').click();
  await expect(review).toContainText('within the limits as publicly reported');
  await expect(review).toContainText('The review is up to date');
  await expect(review.getByRole('heading', { name: 'Passes' })).toBeVisible();

  const html = await exportAs(app, /web page/, 'report.html');
  expect(html).toContain('Passes. Forces are within the limits as publicly reported.');
  expect(html).toContain('Design review');
  expect(html).toContain('Bill of materials');
  expect(html).toContain('=1+1&lt;script&gt;');
  expect(html).not.toContain('<script');

  const pdf = await exportAs(app, /to print/, 'report.pdf');
  expect(pdf).toMatch(/^%PDF-/);
  // A4 is 595 by 842 points.
  expect(pdf).toMatch(/\/MediaBox \[0 0 59[45][.\d]* 84[12]/);
  expect(await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);

  expect(await exportAs(app, /Section table/, 'sections.csv')).toMatch(/^"'=1\+1<script>";\d+,\d\d;/m);
  expect(await exportAs(app, /Footer loads/, 'footers.csv')).toMatch(/^support;x_m;y_m;z_m;dead_kn;.*\n.*\d,\d{3}\n/);

  await app.press('ControlOrMeta+Z');
  await expect(review.getByRole('heading', { name: /^Fails/ })).toBeVisible();
});

test('only a pass is green, and it comes by itself and goes with an open end', async ({ open }) => {
  const app = await open(stored('slingshot'));
  const verdict = app.figures().getByRole('status', { name: 'Verdict' });
  const isGreen = () =>
    verdict.evaluate((element) => {
      const [red, green, blue] = getComputedStyle(element).color.match(/\d+/g).map(Number);
      return green > 1.2 * Math.max(red, blue);
    });
  await expect(verdict).toHaveText('Passes');
  expect(await isGreen()).toBe(true);

  await app.sectionNames().last().click();
  await app.press('Delete');
  await expect(verdict).toHaveText('Not judged');
  expect(await isGreen()).toBe(false);
  await verdict.click();
  await expect(app.page.getByRole('list', { name: 'What could not be judged' })).toContainText('open end');

  await app.press('ControlOrMeta+Z');
  await expect(app.page.getByRole('heading', { name: 'Passes' })).toBeVisible();
});

test('the charts open on the ride, and the ride time leaves out the wait for the station', async ({ open }) => {
  const design = structuredClone(stored('firecrest'));
  design.tracks[0].operation = { trains: 2, dwellS: 180 };
  const app = await open(design);
  const { ride_time_s: rideS, duration_s: durationS } = JSON.parse(
    commandLine('analyze', app.path('design.coaster'), '--json'),
  );
  expect(durationS).toBeGreaterThan(180);
  await expect(app.figure('Ride time')).toHaveText(`${Math.round(rideS)} s`);
  const [whole, shown] = await Promise.all(
    ['.overview', '.overview-window'].map((name) => app.page.locator(name).boundingBox()),
  );
  expect(shown.width / whole.width).toBeCloseTo((rideS + 5) / durationS, 1);
});

test('a finding that rests on a guessed launch leads to that launch', async ({ open }) => {
  const guessed = (kind, values) => ({ ...device(kind, values), isInferred: true });
  const devices = [guessed('station', { toM: 20 }), guessed('launch', { fromM: 20, toM: 60, speedMps: 8 })];
  const app = await open(designOf([section('straight', { lengthM: 60, devices }), section('hill', { heightM: 20 })]));
  await app.page.getByRole('radio', { name: 'Review' }).click();
  const card = app.page.getByRole('listitem').filter({ hasText: 'is a guess' }).first();
  await card.getByRole('button', { name: 'Edit section' }).click();
  await expect(app.field('Launch speed')).toBeInViewport();
  await app.type('Launch speed', '85');
  await expect(app.page.getByText('is a guess')).toHaveCount(0);
});

test('draws the blocks on the track and on a time chart, with who waits for whom', async ({ open }) => {
  const app = await open(changeSettings(stored('plumb-line'), 'operation', { trains: 2, dwellS: 180 }));
  const { page } = app;
  const label = (name) => page.locator('.block-labels').getByTitle(name);
  await expect(label('Station: train 1')).toHaveCount(0);

  await app.menu('review-capacity');
  const chart = page.getByRole('figure', { name: 'Blocks against time' });
  const { capacity } = JSON.parse(commandLine('analyze', app.path('design.coaster'), '--json'));
  const { block, duration_s } = capacity.waits.find(({ train }) => train === 2);
  const wait = `Train 2 waits ${Math.round(duration_s)} s in “${block}” for train 1`;
  await expect(chart.getByRole('img', { name: wait })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Waits' }).getByRole('row')).toHaveCount(1 + capacity.waits.length);
  await expect(label('Station: train 1')).toHaveCount(1);
  await expect(label('Mid-course brake: free')).toHaveCount(1);

  await page.getByRole('radio', { name: /First lap/ }).click();
  await chart.getByRole('img', { name: 'Train 1 is in “Mid-course brake”' }).click();
  await expect(label('Mid-course brake: train 1')).toHaveCount(1);

  await app.menu('build');
  await expect(label('Mid-course brake: train 1')).toHaveCount(0);
  await app.menu('showBlocks');
  await expect(label('Mid-course brake: train 1')).toHaveCount(1);
  await app.menu('showBlocks');
});
