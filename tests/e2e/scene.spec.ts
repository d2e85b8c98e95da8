import { readFileSync, writeFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import { readDesign } from '../../shared/formats/coaster/coasterFile';
import { groundOf } from '../../shared/site/ground';
import { expect, test } from './app';

const canvasOf = (app) => app.page.locator('.stage canvas');

/** The share of the 3D view's pixels that pass a test. */
async function shareOfView(app, isWanted) {
  const { data, channels } = decode(await canvasOf(app).screenshot());
  let count = 0;
  for (let at = 0; at < data.length; at += channels) count += isWanted(data[at], data[at + 1], data[at + 2]) ? 1 : 0;
  return (count * channels) / data.length;
}

const isMagenta = (red, green, blue) => red > 1.8 * green + 30 && blue > 1.8 * green + 30;
const isGrass = (red, green, blue) => green > red && green > blue + 15;

async function choosePicture(app, button, name, bytes) {
  writeFileSync(app.path(name), bytes);
  const choosing = app.page.waitForEvent('filechooser');
  await app.button(button).click();
  await (await choosing).setFiles(app.path(name));
}

async function dragOnView(app, [fromX, fromY], [toX, toY], beforeRelease = async () => {}) {
  const { x, y, width, height } = await canvasOf(app).boundingBox();
  await app.page.mouse.move(x + fromX * width, y + fromY * height);
  await app.page.mouse.down();
  await app.page.mouse.move(x + toX * width, y + toY * height, { steps: 3 });
  await beforeRelease();
  await app.page.mouse.up();
}

test('shapes the ground, lays a plan on it to scale, and saves both', async ({ open }) => {
  const app = await open();
  await app.addPieces('Basics', 'Station');
  await app.page.getByRole('tab', { name: 'Site' }).click();

  await app.button('Raise').click();
  const clear = app.button('Clear Brushwork and Cuttings');
  await dragOnView(app, [0.3, 0.8], [0.4, 0.8], () => app.press('Escape'));
  await expect(clear).toBeDisabled();
  await dragOnView(app, [0.3, 0.8], [0.4, 0.8]);
  await expect(clear).toBeEnabled();
  await app.press('ControlOrMeta+Z');
  await expect(clear).toBeDisabled();
  await app.press('ControlOrMeta+Shift+Z');

  await choosePicture(app, 'Choose a heightmap…', 'notes.png', 'not a picture');
  await expect(app.page.getByText('Could not use notes.png')).toBeVisible();
  // Survey data: 16 bits deep, but within what would be one shade of 8.
  const ramp = Uint16Array.from({ length: 64 }, (_, pixel) => 1030 + 20 * (pixel % 8));
  await choosePicture(
    app,
    'Choose a heightmap…',
    'survey.png',
    encode({ width: 8, height: 8, depth: 16, channels: 1, data: ramp }),
  );
  await app.type('Darkest', '0');
  await app.type('Lightest', '30');
  await app.button('Dig the track out').click();
  await expect(app.button('Dig the track out')).toBeHidden();

  const magenta = Uint8Array.from({ length: 3 * 40 * 20 }, (_, index) => (index % 3 === 1 ? 0 : 255));
  await choosePicture(app, 'Choose a plan…', 'plan.png', encode({ width: 40, height: 20, channels: 3, data: magenta }));
  await expect.poll(() => shareOfView(app, isMagenta)).toBeGreaterThan(0.1);
  await app.button('Set scale').click();
  await dragOnView(app, [0.3, 0.7], [0.7, 0.7]);
  const measuredM = Number(await app.field('True length').inputValue());
  await app.type('True length', String(2 * measuredM));

  await app.saveAs('site.coaster');
  const { terrain, plan } = readDesign(readFileSync(app.path('site.coaster'), 'utf8')).site;
  expect(plan).toMatchObject({ name: 'plan.png', columns: 40, rows: 20 });
  expect(plan.widthM).toBeCloseTo(2 * terrain.heightmap.widthM, -1);
  expect(terrain.patches.some(({ risesCm }) => Math.min(...risesCm) < 0)).toBe(true);
  const { xM, zM, widthM } = terrain.heightmap;
  expect(groundOf({ ...terrain, patches: [] }).heightAt(xM + 0.3 * widthM, zM)).toBeCloseTo(0.8 * 30, 1);
});

test.describe(() => {
  // Track is too thin to be told from the grass in fewer pixels.
  test.use({ isFullScale: true });

  test('paints the track at every quality, and survives a lost context', async ({ blankApp: app }) => {
    await app.addPieces('Basics', 'Lift hill');
    await app.menu('selectNone');
    await app.page.getByRole('tab', { name: 'Look' }).click();
    expect(await shareOfView(app, isMagenta)).toBe(0);
    await app.type('Spine and ties', 'F0F');
    await expect.poll(() => shareOfView(app, isMagenta)).toBeGreaterThan(0.001);

    // The view restarts by itself the first time, but not at once again.
    const loseContext = (canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    const lost = await canvasOf(app).elementHandle();
    await lost.evaluate(loseContext);
    await expect.poll(() => lost.evaluate((canvas) => canvas.isConnected)).toBe(false);
    await app.idle();
    await canvasOf(app).evaluate(loseContext);
    await expect(app.page.getByText('The 3D view lost its graphics context')).toBeVisible();
    await app.page.getByRole('tab', { name: 'Elements' }).click();
    await app.button('Add Drop').click();
    await expect(app.sectionNames()).toHaveCount(2);
    await app.menu('selectNone');

    await app.menu('qualityMedium');
    await app.button('Restart the 3D view').click();
    await app.idle();
    expect(await shareOfView(app, isMagenta)).toBeGreaterThan(0.001);
    expect(await shareOfView(app, isGrass)).toBeGreaterThan(0.3);
  });
});

test('with no WebGL, says so, and still charts and exports', async ({ app }) => {
  await app.page.waitForLoadState();
  await app.page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
    };
  });
  await app.page.reload();
  await app.page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(app.page.getByText('The 3D view needs WebGL')).toBeVisible();
  await expect(app.page.locator('.recharts-line-curve').first()).toBeVisible();
  await app.chooseFile('report.csv');
  await app.button('Export CSV').click();
  await expect(app.page.getByText(/Exported .* to report.csv/)).toBeVisible();
  expect(readFileSync(app.path('report.csv'), 'utf8')).toMatch(/^time_s,distance_m/);
});
