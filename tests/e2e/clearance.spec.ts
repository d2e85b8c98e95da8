import { designOf, LOSSLESS, section, straight } from '../support/designs';
import { together } from '../support/neighbours';
import { expect, test } from './app';
import { overlapsOn } from './seen';

/** From the rails to the roof of the riders' envelope, and to the underside of the spine. */
const NEEDED_M = 2.22 + 0.85;

test('a crossing shows its gap through a drag, and Solve and Fix it make room', async ({ open }) => {
  const helix = section('helix', { turnDeg: 270, radiusM: 20, riseM: 5, bankDeg: 0, transitionM: 10 });
  const app = await open(
    designOf([straight(60), helix, straight(60)], { train: { ...LOSSLESS, cars: 2 }, start: { yM: 6, speedMps: 14 } }),
  );
  const { page } = app;
  const gaps = page.getByRole('list', { name: 'Gaps' }).getByRole('listitem');
  const riseM = async () => Number(await app.field('Exit height').inputValue()) - 6;

  await test.step('at rest, only the selection’s gaps are shown', async () => {
    await app.section('Straight').first().click();
    await expect(gaps).toHaveText([`${(5 - NEEDED_M).toFixed(1)} m clear`]);
    await expect(gaps).toHaveAttribute('data-tone', 'clear');
    await app.section('Helix').click();
    await expect(gaps).toHaveCount(0);
  });

  await test.step('a drag shows the gap that it changes, before the button is let go', async () => {
    await app.idle();
    await app.handle('Rise').hover();
    const { x, y, width, height } = await app.handle('Rise').boundingBox();
    await page.mouse.down();
    for (let downPx = 6; (await riseM()) > NEEDED_M - 0.5; downPx += 3)
      await page.mouse.move(x + width / 2, y + height / 2 + downPx);
    await expect(gaps).toHaveText([`${(NEEDED_M - (await riseM())).toFixed(1)} m too close`]);
    await expect(gaps).toHaveAttribute('data-tone', 'clash');
    await expect(gaps.locator('span')).toBeVisible();
    expect(await overlapsOn(page)).toEqual([]);
    await page.mouse.up();
  });

  await test.step('Solve makes the room with nothing ticked, in one undo step', async () => {
    await app.idle();
    await app.menu('solve');
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('combobox', { name: 'Section' }).selectOption('Whole track');
    await expect(dialog).toContainText('spread over the sections around');
    await app.type('At least', '1');
    await app.button('Solve').click();
    await expect(dialog).toBeHidden();
    await app.section('Straight').first().click();
    await expect(gaps).toHaveText([/^1\.[01] m clear$/]);
    await app.menu('undo');
  });

  await test.step('Fix it leaves half a metre', async () => {
    await app.button('Fix it').click();
    await app.button('Apply').click();
    await app.section('Straight').first().click();
    await expect(gaps).toHaveText([/^0\.[56] m clear$/]);
  });
});

test('a clash with another coaster names it, and Fix it makes room', async ({ open }) => {
  const settings = { train: { ...LOSSLESS, cars: 2 }, start: { yM: 6, speedMps: 16 } };
  const Red = designOf([straight(20), section('ramp', { heightM: 6.5 }), straight(120)], settings);
  const Blue = designOf([straight(60)], { ...settings, start: { xM: -30, yM: 10, zM: -110, headingDeg: 90 } });
  const app = await open(together({ Red, Blue }));
  await expect(app.page.getByText(/of “Blue” reach 0\.\d m into those in/)).toBeVisible();
  await app.button('Fix it').first().click();
  await app.button('Apply').click();
  await app.section('Straight').last().click();
  await expect(app.page.getByRole('list', { name: 'Gaps' })).toHaveText(/^0\.[56] m from “Blue”$/);
  await app.idle();
  await expect(app.page.getByText('Too little clearance')).toHaveCount(0);
});
