// Several coasters in the 3D view.
import { writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { markCoaster } from '../../shared/design/edits/coasterEdits';
import { changeSettings } from '../../shared/design/edits/edits';
import { writeDesign } from '../../shared/formats/coaster/coasterFile';
import { designOf, device, oval, station, straight } from '../support/designs';
import { together } from '../support/neighbours';
import { expect, test } from './app';
import { installProbe } from './probe';

const COLOURS = { Red: [1, 0, 0], Blue: [0, 0, 1], Magenta: [1, 0, 1], Cyan: [0, 1, 1] };

/** Side by side, each with a first straight 10 m longer than the last. */
function circuit([name, rgb], index) {
  const colour = `#${rgb.map((part) => (part ? 'ff' : '00')).join('')}`;
  const sections = oval([station(), straight(30 + 10 * index, device('launch', { speedMps: 14 }))]);
  const design = designOf(sections, { train: { cars: 2 }, start: { xM: 75 * index } });
  return [name, changeSettings(design, 'look', { spineColour: colour, railColour: colour, trainColour: colour })];
}

const FOUR = together(Object.fromEntries(Object.entries(COLOURS).map(circuit)));

/** For each colour that the 3D view shows, a place on the page that has it. */
async function coloursSeen(app) {
  const canvas = app.page.locator('.stage canvas');
  const [box, { data, channels, width }] = [await canvas.boundingBox(), decode(await canvas.screenshot())];
  const seen = Object.entries(COLOURS).flatMap(([name, rgb]) => {
    const pixels = [];
    for (let at = 0; at < data.length; at += channels) {
      if (rgb.every((part, channel) => (part ? data[at + channel] > 110 : data[at + channel] < 25)))
        pixels.push(at / channels);
    }
    const [pixel, scale] = [pixels[pixels.length >> 1], box.width / width];
    return pixels.length < 30 ? [] : [[name, [box.x + scale * (pixel % width), box.y + (scale * pixel) / width]]];
  });
  return Object.fromEntries(seen);
}

test('draws four coasters within the budget of draw calls, and chooses the one that is clicked', async ({
  blankApp: app,
}) => {
  await app.page.addInitScript(installProbe);
  await app.page.reload();
  await app.idle();
  const openPark = async (design, name) => {
    writeFileSync(app.path(name), writeDesign(design));
    await app.chooseFile(name);
    await app.menu('open');
    await expect.poll(app.title).toContain(name);
    await app.idle();
    await app.menu('viewTop');
    await app.idle();
  };
  const lengthM = async () => Number.parseFloat(await app.figure('Length').innerText());

  await openPark(markCoaster(markCoaster(FOUR, 'c3', 'isLocked', true), 'c4', 'isHidden', true), 'marked.coaster');
  const seen = await coloursSeen(app);
  expect(Object.keys(seen)).toEqual(['Red', 'Blue', 'Magenta']);
  const redM = await lengthM();
  await app.page.mouse.click(...seen.Magenta);
  await app.idle();
  expect(await lengthM()).toBe(redM);
  await app.page.mouse.click(...seen.Blue);
  await expect.poll(lengthM).toBe(redM + 20);
  await app.menu('heat-speed');
  await app.idle();
  const heated = await coloursSeen(app);
  expect([heated.Red, heated.Magenta].every(Boolean)).toBe(true);

  await openPark(FOUR, 'four.coaster');
  expect(Object.keys(await coloursSeen(app))).toEqual(expect.arrayContaining(['Blue', 'Magenta', 'Cyan']));
  // At High, shadows draw everything three times, and no train is left out for being far away.
  await app.page.evaluate(() => Object.assign(window.probe, { isCountingOnly: true }));
  await app.menu('viewFree');
  async function mostCallsAfter(commandId) {
    await app.page.evaluate(() => Object.assign(window.probe, { frames: [] }));
    await app.menu(commandId);
    await app.page.waitForFunction(() => window.probe.frames.some(({ calls }) => calls > 40), null, {
      timeout: 120_000,
    });
    await app.idle();
    return app.page.evaluate(() => Math.max(...window.probe.frames.map(({ calls }) => calls)));
  }
  // The first frame also makes the sky's reflections.
  await mostCallsAfter('qualityHigh');
  expect(await mostCallsAfter('selectAll')).toBeLessThanOrEqual(80);
});
