import { readFileSync } from 'node:fs';
import { designOf, LOSSLESS, section, straight } from '../support/designs';
import { together } from '../support/neighbours';
import { commandLine, expect, test } from './app';

const level = (start) =>
  designOf([straight(200)], { train: { ...LOSSLESS, cars: 1 }, start: { speedMps: 20, ...start } });

test('sets up a duel, goes to its near miss, and finds the fault of a third coaster', async ({ open }) => {
  const stalls = designOf([straight(20), section('hill')], { start: { xM: 60 } });
  const app = await open(
    together({ Red: level({}), Blue: level({ xM: 4, zM: -200, headingDeg: 180 }), Green: stalls }),
  );
  const { page } = app;
  const review = page.getByRole('region', { name: 'Review', exact: true });
  const dispatchOf = (name) => review.getByRole('group', { name: `Dispatch of ${name}` });
  const playheadS = async () =>
    Number(await page.getByRole('slider', { name: /Playhead/ }).getAttribute('aria-valuenow'));
  const result = review.getByRole('status', { name: 'Result' });

  await test.step('the race', async () => {
    await app.menu('review-race');
    for (const name of ['Red', 'Blue']) await dispatchOf(name).getByRole('combobox').selectOption('Together');
    await expect(result).toHaveText('A dead heat');
    await dispatchOf('Blue').getByRole('textbox').fill('2');
    await app.press('Enter');
    await expect(result).toHaveText('Red wins by 2.0 s');

    // The chart runs to Blue's finish, at 12 s.
    await review.locator('.seek-surface').click();
    await expect.poll(playheadS).toBeCloseTo(6, 0);

    // The noses meet when 20t + 20(t − 2) = 200 − 2.4, and the cars are 1.28 m wide.
    const nearMiss = review.getByRole('table', { name: 'Near misses' }).getByRole('row', { name: /Head-on/ });
    await expect(nearMiss.getByRole('cell')).toHaveText(['5.9', '2.7', '144']);
    await nearMiss.click();
    await expect.poll(playheadS).toBeCloseTo(5.94, 1);
    await expect(page.locator('.finding-markers')).toContainText('Head-on: 2.7 m at 144 km/h');
  });

  await test.step('the charts', async () => {
    await app.button('Chart Options').click();
    await page.getByRole('combobox', { name: 'Lay over' }).selectOption('Blue');
    await app.press('Escape');
    await expect(page.locator('.chart-key')).toHaveText('Blue');
    await expect(page.locator('.readout[data-channel=speed] .readout-value')).toHaveText(['72 km/h', '72 km/h']);
  });

  await test.step('the command line agrees', async () => {
    await app.saveAs('duel.coaster');
    const path = app.path('duel.coaster');
    const { coaster, verdict, races } = JSON.parse(commandLine('analyze', path, '--json', '--coaster', 'Blue'));
    expect([coaster, verdict, races[0].heats[0].winner]).toEqual(['Blue', 'fail', 'Red']);
    commandLine('convert', path, app.path('red.coaster'), '--coaster', 'Red');
    expect(JSON.parse(readFileSync(app.path('red.coaster'), 'utf8'))).toMatchObject({ name: 'Red', tracks: [{}] });
  });

  await test.step('the verdict', async () => {
    await app.menu('review-findings');
    await expect(review.getByRole('status', { name: 'Verdict' })).toContainText('Fails, with 1 error');
    await review.getByRole('region', { name: 'Green' }).locator('.finding-body').click();
    await expect(review.locator('.finding-card[aria-current=true]')).toBeVisible();
    await expect(review).toContainText('Rolls off the start');
  });
});
