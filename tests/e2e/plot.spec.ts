import { readFileSync } from 'node:fs';
import { changeSettings } from '../../shared/design/edits/edits';
import { designOf, device, liftLayout, section, station, straight } from '../support/designs';
import { expect, test } from './app';

const PATH_ON_SCREEN = [
  [0.2, 0.3],
  [0.8, 0.4],
  [0.2, 0.6],
  [0.8, 0.7],
];

const saved = (app, name) => JSON.parse(readFileSync(app.path(name), 'utf8'));

test('a plot is typed as width by depth, moved, given a path, saved and reopened', async ({ open }) => {
  const app = await open(designOf(liftLayout(), { start: { yM: 1.5 } }));
  await app.page.getByRole('tab', { name: 'Site' }).click();
  await app.button('Type a size').click();
  await app.type('Width', '330');
  await app.type('Depth', '95');
  await app.idle();
  await expect(app.page.getByText('Outside the plot')).toHaveCount(0);
  const east = await app.field('East').inputValue();
  await app.type('East', '-40');
  await app.idle();
  await expect(app.page.getByText('Outside the plot').first()).toBeVisible();
  await app.menu('undo');
  await expect(app.field('East')).toHaveValue(east);

  // A path that zigzags over the whole plan passes under the foot of the drop.
  await app.page.getByRole('radio', { name: 'Top' }).click();
  await app.button('Draw a path').click();
  await app.idle();
  const stage = await app.page.locator('.site-marks').boundingBox();
  const clickAt = (right, down) => app.page.mouse.click(stage.x + right * stage.width, stage.y + down * stage.height);
  for (const corner of PATH_ON_SCREEN) await clickAt(...corner);
  await app.press('Enter');
  await app.type('Name of the path', 'Midway');
  await app.type('Path width', '50');
  await expect(app.page.getByText('Too low over a path').first()).toBeVisible();
  await app.button('Remove the path').click();
  await expect(app.page.getByText('Too low over a path')).toHaveCount(0);
  await app.menu('undo');

  await app.saveAs('plotted.coaster');
  expect(saved(app, 'plotted.coaster').site.plot.keepOuts).toMatchObject([
    { kind: 'path', name: 'Midway', widthM: 50 },
  ]);
  const [a, b, c] = saved(app, 'plotted.coaster').site.plot.boundaryM;
  expect([Math.hypot(b[0] - c[0], b[1] - c[1]), Math.hypot(a[0] - b[0], a[1] - b[1])]).toEqual([330, 95]);
  await app.menu('new');
  await app.menu('open');
  await expect.poll(app.title).toBe('plotted.coaster – Camelback');
  await app.page.getByRole('tab', { name: 'Site' }).click();
  await expect(app.field('Width')).toHaveValue('330');
  await expect(app.field('Name of the path')).toHaveValue('Midway');
});

test('a section’s end is dragged, stepped and typed, and Close circuit keeps inside the plot', async ({ open }) => {
  const curve = section('curve', { name: 'Bend', lengthM: 50, turnDeg: 90, bankDeg: 58 });
  const launch = straight(30, device('launch', { speedMps: 20, accelerationG: 1.2 }));
  const opening = designOf([station(), launch, curve], { start: { yM: 3 } });
  const boundaryM = [
    [-10, 30],
    [-10, -110],
    [80, -110],
    [80, 30],
  ];
  const app = await open(changeSettings(opening, 'plot', { boundaryM }));
  const { page } = app;
  const knob = app.button('End handle');
  const placeOfEnd = async () => {
    await app.idle();
    await knob.press('Enter');
    const names = ['East', 'South', 'Height'];
    const placeM = await Promise.all(names.map(async (name) => Number(await app.field(name).inputValue())));
    // Escape drops what is half typed.
    await app.field('East').fill('0');
    await app.press('Escape');
    return placeM;
  };
  await app.section('Bend').click();
  await page.getByRole('radio', { name: 'Top' }).click();
  const [eastM, southM] = await placeOfEnd();

  await knob.hover();
  const { x, y } = await knob.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 30, y + 13, { steps: 3 });
  await expect(app.field('Length')).not.toHaveValue('50');
  await page.mouse.up();
  const dragged = await placeOfEnd();
  expect(dragged[0] - eastM).toBeGreaterThan(2);
  expect(dragged[1]).toBeCloseTo(southM, 1);
  await app.menu('undo');
  await expect(app.field('Length')).toHaveValue('50');

  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp']) await knob.press(key);
  const stepped = await placeOfEnd();
  expect(Math.hypot(stepped[0] - eastM - 2, stepped[1] - southM + 1)).toBeLessThan(0.1);

  await knob.click();
  await app.type('Height', '40');
  await expect(page.getByText('That place is out of reach')).toBeVisible();
  await app.press('Escape');
  await app.menu('undo');

  await app.button('Close circuit').click();
  await expect(page.getByText('The circuit is closed. Press R to ride it.')).toBeVisible();
  await app.idle();
  await expect(page.getByText('Outside the plot')).toHaveCount(0);
});
