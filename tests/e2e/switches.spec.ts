import { readFileSync } from 'node:fs';
import { rideDesign } from '../../shared/analysis';
import { readDesign } from '../../shared/formats/coaster/coasterFile';
import { section, straight } from '../support/designs';
import { blockBrake, circuitOf, launch, passingLoop } from '../support/networks';
import { commandLine, expect, test } from './app';

test('a swing launch is built from the palette, closed, run with two trains, and ridden', async ({ open }) => {
  const app = await open();
  const { page } = app;
  const route = page.getByRole('list', { name: 'Route', exact: true });
  const showList = (name) => page.getByRole('radio', { name, exact: true }).click();

  await app.addPieces('Basics', 'Station');
  await expect(page.getByRole('radio', { name: 'Route' })).toHaveCount(0);
  await expect(app.field('Stop for')).toHaveCount(0);
  await page.getByText('Switches and moving track').click();
  await app.button('Add Swing launch and switch').click();
  await expect(app.section('Spike')).toHaveAttribute('data-depth', '1');
  await expect(app.section('Fast switch')).toContainText('1 swing');
  await page.getByRole('tab', { name: 'Train', exact: true }).click();
  await app.type('Trains', '2');
  await app.idle();
  await app.button('Close the circuit').click();
  await expect(app.figures()).toContainText('Completes the circuit');

  await test.step('the list keeps a switch with its branch', async () => {
    await app.section('End of branch').click();
    await app.press('Delete');
    await expect(page.getByText('The end of a branch goes with its switch')).toBeVisible();
    await app.section('Fast switch').click();
    await app.press('Delete');
    await expect(app.section('Spike')).toHaveCount(0);
    await app.menu('undo');
    await app.idle();
  });

  await test.step('the route is read and edited', async () => {
    await showList('Route');
    await expect(route.getByRole('button', { name: 'Roll back', exact: true })).toHaveCount(1);
    await app.type('Swings', '2');
    await expect(route.getByRole('button', { name: 'Roll back', exact: true })).toHaveCount(2);
    await route.getByRole('button', { name: 'Launch on “Swing launch”' }).click();
    await expect(app.field('Passes')).toHaveValue('5');
    await app.menu('undo');
    await expect(app.field('Passes')).toHaveValue('3');
    await showList('Sections');
  });

  await app.idle();
  await app.saveAs('swing.coaster');
  expect(JSON.parse(commandLine('analyze', app.path('swing.coaster'), '--json'))).toMatchObject({
    verdict: 'pass',
    capacity: { trains: 2 },
  });

  await test.step('the train turns back on the hill, and again on the spike', async () => {
    await app.menu('ride');
    await app.button('Pause').click();
    const playhead = page.getByRole('slider', { name: /Playhead/ });
    const display = page.getByRole('img', { name: 'Head-up display' });
    const durationS = Number(await playhead.getAttribute('aria-valuemax'));
    const { run } = rideDesign(readDesign(readFileSync(app.path('swing.coaster'), 'utf8')).tracks[0]);
    const backStep = run.speedMps.findIndex((speedMps) => speedMps < 0);
    const onStep = run.speedMps.findIndex((speedMps, step) => step > backStep && speedMps > 0);
    for (const [step, name] of [
      [backStep, /Airtime hill/],
      [onStep, /Spike/],
    ]) {
      await app.idle();
      const { width } = await playhead.boundingBox();
      await playhead.click({ position: { x: (width * step) / 60 / durationS, y: 30 } });
      await expect(display).toHaveAccessibleDescription(name);
    }
  });
});

test('a finding on the way that the ridden train does not take sends it that way', async ({ open }) => {
  const ways = passingLoop({ isInTurn: true }, launch(22, { accelerationG: 1.5 }), straight(20));
  const flatTurn = section('turn', { turnDeg: 180, radiusM: 12, bankDeg: 0, transitionM: 6 });
  const rest = [flatTurn, blockBrake(60), straight(60), blockBrake(), launch(5)];
  const app = await open(circuitOf([launch(6), ...ways, ...rest], { trains: 2 }));
  const { page } = app;
  const way = page.getByRole('combobox', { name: 'Way taken' });
  await page.getByRole('radio', { name: 'Route', exact: true }).click();
  await expect(page.getByRole('list', { name: 'Route of every other train' })).toContainText('onto the branch');
  await page.getByRole('radio', { name: 'Sections', exact: true }).click();
  await expect(way).toHaveValue('0');
  await expect(app.figures()).not.toContainText('79 km/h');

  await page.locator('.finding-count').first().click();
  await page.getByRole('button', { name: 'Way 2, which every other train takes' }).first().click();
  await expect(way).toHaveValue('1');
  await page.getByRole('radio', { name: 'Build' }).click();
  await expect(app.figures()).toContainText('79 km/h');
  await way.selectOption('Way 1');
  await expect(app.figures()).not.toContainText('79 km/h');
});
