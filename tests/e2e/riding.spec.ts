import { readdirSync, readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { withInstruments } from '../../shared/design/edits/instrumentEdits';
import { withLakes } from '../../shared/design/edits/lakeEdits';
import { createLake } from '../../shared/site/lakes';
import { designOf, device, LOSSLESS, straight } from '../support/designs';
import { expect, test } from './app';
import { mp4CodecsOf } from './everyEdition';
import { decodeVideo } from './media';

/** 10 m at 10 m/s, then a launch at 1 g over 15 m: 1 s, and then 1 s more. */
function shortRide() {
  const sections = [straight(10), straight(14.9, device('launch', { speedMps: 40 }))];
  return designOf(sections, { train: { ...LOSSLESS, cars: 1, carLengthM: 1 }, start: { speedMps: 10 } });
}

const filesIn = (folder) => readdirSync(folder).filter((name) => name !== 'design.coaster');

test('exports a still and a video, and leaves nothing behind when cancelled', async ({ open, folder }) => {
  const app = await open(shortRide());
  const { page } = app;
  const choose = (name, option) => page.getByRole('combobox', { name }).selectOption(option);
  const exportTo = async (name) => {
    await app.chooseFile(name);
    await app.button('Export…').click();
  };

  await app.button('Export Still…').click();
  await choose('Size', 'square');
  await exportTo('still.png');
  await expect(page.getByText('Exported still.png')).toBeVisible();
  const still = decode(readFileSync(app.path('still.png')));
  expect([still.width, still.height]).toEqual([1080, 1080]);
  expect(new Set(still.data).size).toBeGreaterThan(100);

  await app.button('Export Video…').click();
  await choose('Size', 'small');
  await page.getByRole('radio', { name: '24' }).click();
  await exportTo('ride.mp4');
  await expect(page.getByText('Exported ride.mp4')).toBeVisible();
  expect(mp4CodecsOf(readFileSync(app.path('ride.mp4')))).toEqual([expect.any(String), 'mp4a']);
  const { frames, sound } = await decodeVideo(page, app.path('ride.mp4'));
  expect(Math.abs(frames.length - 2 * 24)).toBeLessThanOrEqual(1);
  expect(frames).toMatchObject(
    frames.map((_, index) => ({ width: 640, height: 360, timeS: expect.closeTo(index / 24, 3) })),
  );
  expect(new Set(frames.map(({ pixels }) => pixels)).size).toBe(frames.length);
  expect(sound.durationS).toBeCloseTo(frames.length / 24, 1);
  expect(sound.openingRms).toBeGreaterThan(0.005);
  expect(sound.closingRms).toBeGreaterThan(2 * sound.openingRms);
  expect(sound.peak).toBeLessThan(1);

  // The export is held at its first frames, so that no machine is fast enough to finish before Cancel.
  await page.evaluate(() => {
    const { configure } = VideoEncoder.prototype;
    VideoEncoder.prototype.configure = function (config) {
      VideoEncoder.prototype.configure = configure;
      Object.defineProperty(this, 'encodeQueueSize', { value: 99 }).configure(config);
    };
  });
  const finished = readFileSync(app.path('ride.mp4'));
  await app.button('Export Video…').click();
  await exportTo('ride.mp4');
  await expect(page.getByText(/^Frame \d+ of/)).toBeVisible();
  expect(filesIn(folder)).toHaveLength(3);
  await app.button('Cancel').click();
  await expect.poll(() => filesIn(folder)).toEqual(['ride.mp4', 'still.png']);
  expect(readFileSync(app.path('ride.mp4')).equals(finished)).toBe(true);
  await expect(app.button('Leave')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('names the pinned camera, the sensor and the selection that are in use', async ({ open }) => {
  const place = { pointM: [0, 1, 0], normal: [0, 1, 0], turnDeg: 0, tiltDeg: 0 };
  const design = withInstruments(withLakes(shortRide(), [createLake({ xM: 100 })]), {
    cameras: [{ name: 'Bow', on: 'boat', lake: 1, ...place }],
    sensors: [{ name: 'Nose', car: 1, pointM: place.pointM }],
  });
  const app = await open(design);
  const { page } = app;
  const picker = (name) => page.getByRole('combobox', { name, exact: true });
  const seats = page.getByRole('group', { name: 'Seats' });
  await app.sectionNames().last().click();
  await picker('Seat').selectOption('Nose');
  await app.menu('ride');
  await expect(seats).toContainText('Nose');
  await expect(seats.getByRole('button', { pressed: true })).toHaveCount(0);
  await app.button('Row 1, middle').click();
  await expect(seats).toContainText('Row 1, middle');

  await picker('Pinned camera').selectOption('Bow');
  await app.button('Export Video…').click();
  await expect(picker('Camera').locator(':checked')).toHaveText('Bow');
  await expect(picker('Part').locator(':checked')).toHaveText('The selected sections');
  await expect(page.getByRole('dialog')).toContainText('1.0 s, drawn as');
  await app.button('Cancel').click();

  await app.menu('build');
  await page.getByRole('tab', { name: 'Site' }).click();
  await app.button('Remove the lake').click();
  await expect(page.getByText('Removed “Bow”')).toBeVisible();
  await page.getByRole('tab', { name: 'Section' }).click();
});

test('leaves full screen before the ride', async ({ open }) => {
  const app = await open(shortRide());
  await app.press('F11');
  await expect(app.page.getByRole('region', { name: 'Charts' })).toBeHidden();
  await app.press('Escape');
  await expect(app.page.getByRole('region', { name: 'Charts' })).toBeVisible();
  await expect(app.button('Leave')).toBeVisible();
});
