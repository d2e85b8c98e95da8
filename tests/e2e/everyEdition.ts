// What has to look and feel the same on the desktop and in each browser. A page may be Playwright's or Puppeteer's.
import { decode } from 'fast-png';
import { expect } from './app';

export const PLAYHEAD = '[role=slider][aria-label^=Playhead]';
const LENS = 'input[aria-label="Field of view"]';

async function boxOf(page, selector) {
  await page.waitForSelector(selector);
  return page.$eval(selector, (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x, y, width, height };
  });
}

/** The mean of what is painted in a box of the page, from 0 for black to 1 for white. */
async function brightnessOf(page, clip) {
  const { data, channels } = decode(await page.screenshot({ clip, captureBeyondViewport: false }));
  const greens = data.filter((_, index) => index % channels === 1);
  return greens.reduce((sum, green) => sum + green, 0) / greens.length / 255;
}

export async function expectPainted(page, theme) {
  const box = await boxOf(page, '[aria-label=Charts]');
  const brightness = expect.poll(() => brightnessOf(page, box));
  await (theme === 'light' ? brightness.toBeGreaterThan(0.75) : brightness.toBeLessThan(0.3));
}

/** `choose` picks a theme by its name in the menu. It ends on Dark. */
export async function expectThemesToPaint(page, choose) {
  await choose('Light');
  await expectPainted(page, 'light');
  await choose('System');
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expectPainted(page, colorScheme);
  }
  await choose('Dark');
  await expectPainted(page, 'dark');
}

export async function middleOf(page, selector) {
  const { x, y, width, height } = await boxOf(page, selector);
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** Sends a trackpad's run of events to whatever is at a place. Returns whether the browser was left to act on any. */
const scroll = (page, place, count, wheel) =>
  page.evaluate(
    ([{ x, y }, length, rest]) => {
      const init = { bubbles: true, cancelable: true, clientX: x, clientY: y, ...rest };
      const target = document.elementFromPoint(x, y);
      return Array.from({ length }, () => target.dispatchEvent(new WheelEvent('wheel', init))).includes(true);
    },
    [place, count, wheel],
  );

/** Spreads two fingers by a factor, as browsers report it. */
export const pinch = (page, place, scale) => scroll(page, place, 10, { ctrlKey: true, deltaY: -10 * Math.log(scale) });

/** In the side view, with a straight selected. All draws in towards the pointer, by the factor of the zoom. */
export async function expectViewToZoomByAmount(page) {
  await page.waitForSelector('.scale-grid');
  await page.waitForSelector('.stage canvas[data-has-caught-up=true]');
  const handle = '[aria-label="Length handle"]';
  const view = await boxOf(page, '.stage');
  const pointer = { x: Math.round(view.x + 30), y: Math.round(view.y + view.height / 2) };
  const offsetPx = async () => (await middleOf(page, handle)).x - pointer.x;
  const startPx = await offsetPx();
  const drawnIn = async () => 1 - (await offsetPx()) / startPx;

  // A light scroll of 100 px in all is a notch's worth: about a tenth.
  await scroll(page, pointer, 50, { deltaY: 2 });
  await expect.poll(drawnIn).toBeGreaterThan(0.05);
  expect(await drawnIn()).toBeLessThan(0.1);
  // Three lines are another notch, and a pinch by as much undoes both.
  await scroll(page, pointer, 1, { deltaY: 3, deltaMode: 1 });
  await expect.poll(drawnIn).toBeGreaterThan(0.1);
  expect(await pinch(page, pointer, Math.exp(0.2))).toBe(false);
  await expect.poll(drawnIn).toBeCloseTo(0, 2);
  expect(await pinch(page, await middleOf(page, handle), 0.9)).toBe(false);
}

export async function expectRightDragToOpenNoMenu(page) {
  await page.evaluate(() => {
    window.menus = [];
    addEventListener('contextmenu', (event) => setTimeout(() => window.menus.push(!event.defaultPrevented)), true);
  });
  const { x, y } = await middleOf(page, PLAYHEAD);
  await page.mouse.move(x, y);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(x - 40, y);
  await page.mouse.up({ button: 'right' });
  await expect.poll(() => page.evaluate(() => window.menus)).toEqual([false]);
}

/** While riding in a seat. */
export async function expectPinchToZoomRide(page) {
  await page.waitForSelector(LENS);
  const lensDeg = () => page.$eval(LENS, (input) => input.valueAsNumber);
  const startDeg = await lensDeg();
  expect(await pinch(page, await middleOf(page, '.stage'), 1.25)).toBe(false);
  await expect.poll(lensDeg).toBe(Math.round(startDeg / 1.25));
}

export async function expectReadoutBesidePointer(page) {
  const { x, y } = await middleOf(page, PLAYHEAD);
  await page.mouse.move(x, y);
  await expect.poll(async () => Math.abs((await boxOf(page, '.hover-card')).x - x - 12)).toBeLessThan(3);
  const card = await boxOf(page, '.hover-card');
  expect(Math.abs(card.y + card.height - y)).toBeLessThan((await boxOf(page, PLAYHEAD)).height);
}

/** The names of the sample entries in an MP4 file, read straight from its `stsd` boxes. AAC is `mp4a`. */
export const mp4CodecsOf = (bytes) =>
  [...bytes.toString('latin1').matchAll(/stsd\0{7}.{5}(.{4})/gs)].map((match) => match[1]);
