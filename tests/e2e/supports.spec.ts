// Changing a support by hand, from the first click to the reopened file.
import { readFileSync } from 'node:fs';
import { sectionsOf, setSupportStyle } from '../../shared/design';
import { designOf, section, straight } from '../support/designs';
import { expect, test } from './app';

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('a footer that is moved by pointer is undone and redone, follows the track, and is saved', async ({ open }) => {
  const plain = designOf([section('straight', { name: 'First', lengthM: 20 }), straight(20)], {
    start: { xM: 0, yM: 12, zM: 0, headingDeg: 0, speedMps: 10 },
  });
  const app = await open(setSupportStyle(plain, [sectionsOf(plain)[1].id], { type: 'column', spacingM: 20 }));
  const { mouse } = app.page;
  const [hold, footer] = ['Hold', 'Footer'].map((name) => app.button(`${name} 1 handle`));
  const selectFooter = async () => {
    await app.section('Straight').click();
    await app.press('U');
    await app.button('Footer 1').click();
  };

  // The keyboard finds the column, and then a click on it does.
  await app.press('3');
  await selectFooter();
  await app.idle();
  const alongM = Number(await app.field('Along the track').inputValue());
  const [[x, topY], [, footY]] = [await middleOf(hold), await middleOf(footer)];
  const [, heightM] = /([\d.]+) m tall/.exec(await app.page.getByText(/ m tall/).textContent());
  const pxPerM = (footY - topY) / heightM;
  await app.menu('selectNone');
  await expect(footer).toBeHidden();
  await mouse.click(x, (topY + footY) / 2);
  await expect(app.field('Along the track')).toHaveValue(`${alongM}`);

  // In the side view, ahead is to the right.
  await mouse.move(x, footY);
  await mouse.down();
  await mouse.move(x + 4 * pxPerM, footY, { steps: 3 });
  await expect(app.field('Ahead')).toHaveValue('4');
  await mouse.up();
  await expect(app.page.getByText('Placed by hand')).toBeVisible();
  await app.press('ControlOrMeta+Z');
  await expect(app.field('Ahead')).toHaveValue('0');
  await app.press('ControlOrMeta+Shift+Z');
  await expect(app.field('Ahead')).toHaveValue('4');

  await app.section('First').click();
  await app.type('Length', '25');
  await app.saveAs('moved.coaster');
  expect(JSON.parse(readFileSync(app.path('moved.coaster'), 'utf8')).tracks[0].supports.placed).toHaveLength(1);
  await app.menu('new');
  await expect(app.page.getByText('No sections yet')).toBeVisible();
  await app.menu('open');
  await app.section('First').waitFor();
  await app.idle();
  await app.press('3');
  await selectFooter();
  await app.idle();
  await expect(app.field('Along the track')).toHaveValue(`${alongM + 5}`);
  await expect(app.field('Ahead')).toHaveValue('4');
  const [[holdX, holdY], [footerX, footerY]] = [await middleOf(hold), await middleOf(footer)];
  expect((footerX - holdX) / (footerY - holdY)).toBeCloseTo(4 / heightM, 1);
});
