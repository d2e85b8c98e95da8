// Moving track in the 3D view.
import { decode } from 'fast-png';
import { changeSettings } from '../../shared/design/edits/edits';
import { designOf, section, straight } from '../support/designs';
import { TRAIN } from '../support/networks';
import { expect, test } from './app';

const MAGENTA = '#ff00ff';

/** The share of the track's pixels that lie in the middle half of its height. */
async function shareHalfWayUp(app) {
  await app.idle();
  const { data, channels, width } = decode(await app.page.locator('.stage canvas').screenshot());
  const rows = [];
  for (let at = 0; at < data.length; at += channels) {
    if (data[at] > 90 && data[at + 1] < 40 && data[at + 2] > 90) rows.push(Math.floor(at / channels / width));
  }
  const [top, bottom] = [rows[0], rows.at(-1)];
  return rows.filter((row) => Math.abs(row - (top + bottom) / 2) < (bottom - top) / 4).length / rows.length;
}

test('shows an elevator half way up its towers, and carries the rider with it', async ({ open }) => {
  const lift = section('elevator', { name: 'Hoist', lengthM: 12, liftM: 20 });
  const design = designOf([straight(12), lift, straight(12)], { train: TRAIN, start: { yM: 3, speedMps: 3 } });
  const app = await open(changeSettings(design, 'look', { spineColour: MAGENTA, railColour: MAGENTA }));
  for (const id of ['viewSide', 'selectAll', 'frame', 'selectNone']) await app.menu(id);
  expect(await shareHalfWayUp(app)).toBe(0);

  const charts = app.page.locator('.bottom-pane');
  const band = await charts.getByTitle('Hoist', { exact: true }).boundingBox();
  const plot = await charts.getByRole('slider', { name: /Playhead/ }).boundingBox();
  await app.page.mouse.click(band.x + band.width / 2, plot.y + plot.height / 2);
  await app.page.mouse.move(0, 0);
  await expect.poll(() => shareHalfWayUp(app)).toBeGreaterThan(0.1);

  await app.menu('ride');
  await app.menu('play');
  await expect(app.page.getByRole('img', { name: 'Head-up display' })).toHaveAttribute(
    'aria-description',
    /Hoist, .* carried/,
  );
});
