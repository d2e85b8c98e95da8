// The browser edition's main job in Firefox, which also stands in for Safari.
import { readFileSync } from 'node:fs';
import { readDesign } from '../../shared/formats/coaster/coasterFile';
import { designOf, LOSSLESS, straight } from '../support/designs';
import { commandLine, expect } from './app';
import {
  expectPainted,
  expectPinchToZoomRide,
  expectReadoutBesidePointer,
  expectRightDragToOpenNoMenu,
  expectViewToZoomByAmount,
  middleOf,
  mp4CodecsOf,
  PLAYHEAD,
  pinch,
} from './everyEdition';
import { test } from './firefox';

/** Runs in the page. Safari writes a PNG when asked for WebP, and answers a request for the pointer with nothing. */
function withSafarisGaps() {
  const { convertToBlob } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.convertToBlob = function (options) {
    return convertToBlob.call(this, options.type === 'image/webp' ? {} : options);
  };
  Element.prototype.requestPointerLock = () => {
    window.hasAskedForPointer = true;
  };
  // A file dialog cannot be driven.
  HTMLInputElement.prototype.click = function () {
    window.filePicker = this;
  };
}

/** Runs in the page. Noise, like a photograph, is too much for a PNG within a plan's limit. */
async function pickNoisyPicture() {
  const noise = new ImageData(1600, 1600);
  for (let index = 0, seed = 1; index < noise.data.length; index++) {
    seed = (seed * 48271) % 2147483647;
    noise.data[index] = index % 4 === 3 ? 255 : seed % 256;
  }
  const canvas = new OffscreenCanvas(noise.width, noise.height);
  canvas.getContext('2d').putImageData(noise, 0, 0);
  const chosen = new DataTransfer();
  chosen.items.add(new File([await canvas.convertToBlob({ type: 'image/png' })], 'aerial.png'));
  window.filePicker.files = chosen.files;
  window.filePicker.dispatchEvent(new Event('change'));
}

const numbersIn = (csv) =>
  csv
    .trim()
    .split('\n')
    .slice(1)
    .flatMap((row) => row.split(',').map(Number).filter(Number.isFinite));

test('builds, rides, films, explores, saves and reloads in Firefox', async ({ openInFirefox }) => {
  test.slow();
  const train = { ...LOSSLESS, cars: 1, carLengthM: 1 };
  const tab = await openInFirefox(designOf([straight(5)], { train, start: { speedMps: 30 } }), withSafarisGaps);
  const { page } = tab;
  const figures = () => tab.textOf('[aria-label="Ride figures"]');

  await test.step('builds', async () => {
    await tab.click('[aria-label="Add Straight"]');
    await expect.poll(() => page.$$eval('.section-label', (labels) => labels.length)).toBe(2);
    await tab.idle();
    await tab.click('::-p-xpath(//input[@id = //label[. = "Length"]/@for])');
    await tab.pressWithCommand('a');
    await page.keyboard.type('27');
    await page.keyboard.press('Enter');
    await expect.poll(figures).toMatch(/Length32 m/);
    await tab.idle();
    await tab.clickText('.view-tools', 'Side');
    await tab.idle();
    await expectViewToZoomByAmount(page);
    await expectRightDragToOpenNoMenu(page);
    await expectReadoutBesidePointer(page);
    await expectPainted(page, 'dark');
    await tab.menu('View', 'System Theme');
    await expectPainted(page, 'light');
  });

  await test.step('rides and films', async () => {
    await page.keyboard.press('r');
    await expect.poll(() => page.$eval(PLAYHEAD, (slider) => Number(slider.ariaValueNow))).toBeGreaterThan(0);
    await expectPinchToZoomRide(page);
    await tab.menu('File', 'Export Video');
    await page.locator('select[aria-label=Size]').fill('small');
    await tab.clickText('[role=dialog]', 'Export…');
    const video = readFileSync(await tab.downloaded('.mp4'));
    expect(mp4CodecsOf(video)).toEqual([expect.any(String), 'mp4a']);
    await page.waitForSelector('[role=dialog]', { hidden: true });
    await tab.clickText('.ride-overlay', 'Leave');
  });

  await test.step('explores', async () => {
    await tab.clickText('header', 'Explore');
    await page.waitForSelector('.controls-card');
    const { x, y } = await middleOf(page, '.stage');
    await page.mouse.click(x, y);
    await expect.poll(() => page.evaluate(() => window.hasAskedForPointer)).toBe(true);
    expect(await pinch(page, { x, y }, 1.25)).toBe(false);
    await tab.clickText('.ride-overlay', 'Leave');
  });

  await test.step('saves, with a site plan', async () => {
    await tab.clickText('[role=tablist]', 'Site');
    await tab.clickText('#root', 'Choose a plan…');
    await page.evaluate(pickNoisyPicture);
    await expect.poll(() => tab.textOf('#root')).toContain('aerial.png');
    await tab.idle();
    await tab.pressWithCommand('s');
    const saved = await tab.downloaded('.coaster');
    const { plan } = readDesign(readFileSync(saved, 'utf8')).site;
    expect([plan.columns, plan.rows]).toEqual([1600, 1600]);

    await tab.clickText('header', 'Export CSV');
    // Engines differ in the last digits of their trigonometry.
    const expected = numbersIn(commandLine('analyze', saved, '--csv', '-')).map((value) => expect.closeTo(value, 2));
    expect(numbersIn(readFileSync(await tab.downloaded('.csv'), 'utf8'))).toEqual(expected);
    await page.reload();
    await expect.poll(figures).toMatch(/Length32 m/);
  });
});
