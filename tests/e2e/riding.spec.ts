import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { writeDesign } from '../../shared/formats/coasterFile';
import { designOf, device, LOSSLESS, straight } from '../support/designs';
import { expect, test } from './app';
import { decodeVideo } from './media';

/** 10 m at 10 m/s, then a launch at 1 g over 15 m: 1 s, and then 1 s more. */
function writeShortRide(folder) {
  const sections = [straight(10), straight(14.9, device('launch', { speedMps: 40 }))];
  const design = designOf(sections, { train: { ...LOSSLESS, cars: 1, carLengthM: 1 }, start: { speedMps: 10 } });
  const path = join(folder, 'short.coaster');
  writeFileSync(path, writeDesign(design));
  return path;
}

const filesIn = (folder) => readdirSync(folder).filter((name) => name !== 'profile' && name !== 'short.coaster');

test('exports a still and a video, and leaves nothing behind when cancelled', async ({ launch, folder }) => {
  const app = await launch(writeShortRide(folder));
  const { page } = app;
  const choose = (name, option) => page.getByRole('combobox', { name }).selectOption(option);
  const exportTo = async (name) => {
    await app.chooseFile(name);
    await app.button('Export…').click();
  };
  await expect(app.sectionNames()).toHaveCount(2);
  await app.idle();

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
  await page.evaluate(() => Object.defineProperty(VideoEncoder.prototype, 'encodeQueueSize', { get: () => 99 }));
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

test('leaves full screen before the ride, and remembers mute', async ({ launch, folder }) => {
  const path = writeShortRide(folder);
  const app = await launch(path);
  await expect(app.sectionNames()).toHaveCount(2);
  await app.idle();
  await app.press('F11');
  await expect(app.page.getByRole('region', { name: 'Charts' })).toBeHidden();
  await app.press('Escape');
  await expect(app.page.getByRole('region', { name: 'Charts' })).toBeVisible();
  await expect(app.button('Leave')).toBeVisible();

  await app.button('Mute').click();
  await app.electron.close();
  await expect((await launch(path)).button('Mute')).toHaveAttribute('aria-pressed', 'true');
});
