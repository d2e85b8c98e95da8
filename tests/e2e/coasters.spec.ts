import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { designOf, oval, station, straight } from '../support/designs';
import { storedText } from '../support/park';
import { test } from './app';

test('coasters are duplicated, named, moved, locked, hidden, inserted, saved and reopened', async ({ open }) => {
  const app = await open(designOf(oval([station(), straight(30)])));
  const { page } = app;
  const list = page.getByRole('region', { name: 'Coaster list' });
  const names = list.locator('.coaster-name');
  const chosen = list.locator('[aria-current=true]');
  await expect(list).toHaveCount(0);

  await app.menu('duplicateMirrored');
  await expect(names).toHaveText(['Test', 'Test 2']);
  await chosen.dblclick();
  await app.type('Name of Test 2', 'Blue');
  await expect(chosen).toHaveText('Blue');

  await app.button('Move or Turn Coaster').click();
  const place = page.getByRole('region', { name: 'Place of the coaster' });
  await app.type('East', '-40');
  await app.idle();
  const { x, y, width, height } = await page.getByRole('img', { name: 'The coaster in 3D' }).boundingBox();
  const drag = async (rightPx, downPx) => {
    await page.mouse.move(x + 0.3 * width, y + 0.4 * height);
    await page.mouse.down();
    await page.mouse.move(x + 0.3 * width + rightPx, y + 0.4 * height + downPx, { steps: 3 });
    await page.mouse.up();
    await app.idle();
  };
  await drag(60, 0);
  await expect(app.field('East')).not.toHaveValue('-40');
  await page.keyboard.down('Shift');
  await drag(0, 60);
  await page.keyboard.up('Shift');
  await expect(app.field('Heading')).not.toHaveValue('0');
  await app.menu('undo');
  await app.menu('undo');
  await expect(app.field('East')).toHaveValue('-40');
  await app.press('Escape');
  await expect(place).toHaveCount(0);

  await app.button('Lock Blue').click();
  await app.sectionNames().first().click();
  await app.press('Delete');
  await expect(page.getByText('“Blue” is locked')).toBeVisible();
  await app.button('Unlock').click();
  await app.button('Hide Blue').click();
  await expect(chosen).toHaveText('Test');

  writeFileSync(app.path('other.coaster'), storedText('featherweight'));
  await app.chooseFile('other.coaster');
  await app.menu('insertCoaster');
  await expect(chosen).toHaveText('Featherweight');
  await app.saveAs('park.coaster');
  const { tracks } = JSON.parse(readFileSync(app.path('park.coaster'), 'utf8'));
  expect(tracks.map(({ name, isHidden }) => [name, isHidden])).toEqual([
    ['Test', undefined],
    ['Blue', true],
    ['Featherweight', undefined],
  ]);
  expect(tracks[1].start.xM).toBe(-40);

  await app.menu('new');
  await expect(list).toHaveCount(0);
  await app.menu('open');
  await expect(names).toHaveText(['Test', 'Blue', 'Featherweight']);
  await chosen.press('ArrowUp');
  await expect(chosen).toHaveText('Featherweight');
  await expect(chosen).toBeFocused();
  await expect(app.sectionNames()).toHaveCount(tracks[2].sections.length);
  await app.menu('review');
  await page.getByRole('combobox', { name: 'Chosen coaster' }).selectOption('Blue');
  await app.menu('build');
  await expect(chosen).toHaveText('Blue');
  expect(await app.title()).toBe('park.coaster – Camelback');
});
