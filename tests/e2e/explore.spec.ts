import { readFileSync } from 'node:fs';
import { withLakes } from '../../shared/design/edits/lakeEdits';
import { createLake } from '../../shared/site/lakes';
import { designOf, device, section, straight } from '../support/designs';
import { commandLine, expect, test } from './app';

/** A car stands on a closed brake, 6 m along a level track that runs north. */
function parkDesign() {
  const sections = [
    straight(12, device('brake', { speedMps: 0 })),
    section('straight', { name: 'Far end', lengthM: 60 }),
  ];
  const design = designOf(sections, { train: { cars: 2, carLengthM: 6 }, start: { speedMps: 0 } });
  const bare = { ...design, site: { ...design.site, treesPercent: 0 } };
  return withLakes(bare, [createLake({ xM: 90, levelM: -0.5, widthM: 100, lengthM: 100 })]);
}

test('walks the track, jumps, pins a camera and a sensor, drives and sails', async ({ open }) => {
  const app = await open(parkDesign());
  const { page } = app;
  const [underfoot, aimed] = [
    page.getByRole('region', { name: 'Underfoot' }),
    page.getByRole('status', { name: 'Aimed at' }),
  ];
  const holdUntil = async (key, words) => {
    await page.keyboard.down(key);
    await expect(underfoot).toContainText(words);
    await page.keyboard.up(key);
  };
  /** A pixel is a fifth of a degree. */
  const look = async (rightDeg, upDeg) => {
    await page.mouse.move(200, 300);
    await page.mouse.down();
    await page.mouse.move(200 + 5 * rightDeg, 300 - 5 * upDeg);
    await page.mouse.up();
  };

  await app.section('Far end').click();
  await page.getByRole('radio', { name: 'Explore' }).click();
  await expect(underfoot).toContainText('13 m along');
  await look(180, -12);
  await expect(aimed).toContainText('Car 1');
  await app.press('c');
  await app.press('v');
  await expect(page.getByRole('region', { name: 'Cameras and sensors' }).getByRole('textbox')).toHaveCount(2);

  await look(90, 0);
  await expect(aimed).toContainText('Ground');
  await app.press('Space');
  await expect(underfoot.getByRole('heading')).toHaveText('Ground');
  await app.press('h');
  await holdUntil('w', /Speed[2-9]\d km\/hOverGrass/);

  await app.press('b');
  await expect(underfoot).toContainText('Docked');
  await app.press('f');
  await holdUntil('w', /Speed([5-9]|\d\d) km\/h/);
  await app.press('e');
  await expect(underfoot.getByRole('heading')).toHaveText('On deck');

  await app.press('r');
  await expect(underfoot).toContainText('13 m along');
  await holdUntil('w', /(1[5-9]|[2-7]\d) m along/);
  await app.press('Enter');
  await expect(app.field('Section name')).toHaveValue('Far end');

  await page.getByRole('combobox', { name: 'Seat' }).selectOption('Sensor 1');
  await app.saveAs('pinned.coaster');
  await app.chooseFile('sensor.csv');
  await app.button('Export CSV').click();
  await expect(page.getByText('Exported “Sensor 1” to sensor.csv')).toBeVisible();
  const fromCommandLine = commandLine('analyze', app.path('pinned.coaster'), '--sensor', 'Sensor 1', '--csv', '-');
  expect(readFileSync(app.path('sensor.csv'), 'utf8')).toBe(fromCommandLine);
  await page.getByRole('radio', { name: 'Ride' }).click();
  await page.getByRole('combobox', { name: 'Pinned camera' }).selectOption('Camera 1');
  await expect(page.getByRole('radio', { name: 'Rider' })).not.toBeChecked();
});
