import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDesign, FORMAT_VERSION } from '../../shared/design/document/design';
import { writeDesign } from '../../shared/formats/coaster/coasterFile';
import { cur, fvd } from '../support/fvd';
import { cubeModel } from '../support/gltf';
import { storedText } from '../support/park';
import { commandLine, expect, test } from './app';

const FIRECREST = storedText('firecrest');

function autosaves(app) {
  const folder = app.path('profile/recovery');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.coaster')) : [];
  return names.flatMap((name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : []));
}

test('recovers untitled work after the process is killed', async ({ blankApp: app, launch }) => {
  await app.menu('new');
  await expect.poll(app.title).toBe('Untitled coaster – Camelback');
  await app.addPieces('Basics', 'Station', 'Lift hill');
  await app.type('Section name', 'Not to be lost');
  await expect.poll(() => autosaves(app).join()).toContain('Not to be lost');
  await app.kill();

  const again = await launch();
  await expect(again.page.getByRole('dialog', { name: 'Recover unsaved work?' })).toContainText('Never saved');
  await again.button('Recover').click();
  await expect(again.sectionNames()).toHaveText(['Station', 'Not to be lost']);
  await expect.poll(again.title).toBe('• Untitled coaster – Camelback');

  await again.saveAs('kept.coaster');
  await expect(again.field('Coaster name')).toHaveValue('kept');
  await expect.poll(() => readdirSync(again.path('profile/recovery'))).toEqual([]);
});

test('calls back a dismissed recovery, and keeps the newer file that its save would replace', async ({
  folder,
  launch,
}) => {
  const named = (name) => writeDesign(createDesign(name));
  const [path, recovery] = [join(folder, 'ride.coaster'), join(folder, 'profile/recovery')];
  writeFileSync(path, named('Monday'));
  const first = await launch(path);
  await expect.poll(first.title).toBe('ride.coaster – Camelback');
  await first.type('Coaster name', 'Tuesday');
  await expect.poll(() => autosaves(first).join()).toContain('Tuesday');
  await first.kill();
  writeFileSync(path, named('Wednesday'));
  writeFileSync(join(recovery, 'garbled.coaster'), Buffer.from(named('Café'), 'latin1'));

  const app = await launch(path);
  const offer = app.page.getByRole('dialog', { name: 'Recover unsaved work?' });
  await expect(offer).toContainText('garbled.coaster: it is not UTF-8');
  await expect(app.button('Not now')).toBeFocused();
  await app.press('Enter');
  await app.menu('recover');
  await app.button('Recover').click();
  await expect(app.field('Coaster name')).toHaveValue('Tuesday');

  await app.chooseFile('both.coaster');
  await app.button('Save').click();
  await app.button('Keep both…').click();
  await expect.poll(app.title).toBe('both.coaster – Camelback');
  expect([path, app.path('both.coaster')].map((file) => readFileSync(file, 'utf8'))).toEqual(
    ['Wednesday', 'Tuesday'].map(named),
  );
  await expect.poll(() => readdirSync(recovery)).toEqual(['garbled.coaster']);
});

test('saves, reopens, asks before closing, and keeps everything when a save fails', async ({ folder, launch }) => {
  mkdirSync(join(folder, 'designs'));
  const path = join(folder, 'designs/first.coaster');
  writeFileSync(path, FIRECREST);
  const app = await launch(path);
  await expect.poll(app.title).toBe('first.coaster – Camelback');

  await app.type('Coaster name', 'Second thoughts');
  await expect.poll(app.title).toBe('• first.coaster – Camelback');
  await expect.poll(() => autosaves(app).length).toBe(1);
  expect(readFileSync(path, 'utf8')).toBe(FIRECREST);

  await app.chooseFile('no such folder/copy.coaster');
  await app.menu('saveAs');
  await expect(app.page.getByRole('alert')).toContainText('copy.coaster: there is no such file or folder');
  expect(await app.title()).toBe('• first.coaster – Camelback');

  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await app.button('Cancel').click();
  await app.button('New').click();
  await app.page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
  await expect(app.sectionNames()).toHaveCount(0);
  const saved = JSON.parse(readFileSync(path, 'utf8'));
  const { site, tracks, ...rest } = JSON.parse(FIRECREST);
  const [{ plot, ...coaster }] = tracks;
  const whole = { ...rest, site: { ...site, plot }, tracks: [coaster] };
  expect(saved).toMatchObject({ ...whole, name: 'Second thoughts', version: FORMAT_VERSION });

  await app.button('Welcome and Examples').click();
  await app.button('first.coaster').click();
  await expect(app.field('Coaster name')).toHaveValue('Second thoughts');
});

test('declines a newer file, and imports a dropped spline with its assumptions', async ({ open }) => {
  const app = await open();
  const newer = FIRECREST.replace(/"version": \d+/, '"version": 99');
  writeFileSync(app.path('future.coaster'), newer);
  await app.chooseFile('future.coaster');
  await app.button('Open…').click();
  await expect(app.page.getByRole('alert')).toContainText(/future\.coaster.*newer Camelback/);
  await expect.poll(app.title).toBe('design.coaster – Camelback');
  expect(readFileSync(app.path('future.coaster'), 'utf8')).toBe(newer);

  const rows = Array.from({ length: 101 }, (_, step) =>
    [0, 20 - 0.6 * step * 0.25, -0.8 * step * 0.25, 0, 0.8, -0.6].join('\t'),
  );
  writeFileSync(app.path('slope.csv'), ['PosX\tPosY\tPosZ\tUpX\tUpY\tUpZ', ...rows].join('\n'));
  const browser = await app.page.context().newCDPSession(app.page);
  const drag = { x: 700, y: 400, data: { items: [], files: [app.path('slope.csv')], dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, ...drag });
  await expect(app.page.getByRole('region', { name: 'Assumed' })).toContainText('the centre of the rails');
  await app.button('Open').click();
  await expect(app.figure('Length')).toHaveText('25 m');
});

test('asks which way is up, and eases a list of points only when asked, with a before and after', async ({ open }) => {
  const app = await open();
  const heightsM = [36, 36, 30, 12, 2, 12, 14, 12, 2, 2];
  writeFileSync(app.path('dips.txt'), heightsM.map((y, step) => `${12 * step} ${y} 0`).join('\n'));
  await app.chooseFile('dips.txt');
  await app.menu('open');
  const question = app.page.getByRole('region', { name: 'Which way is up?' });
  await expect(question.getByRole('button', { pressed: true })).toHaveText(/^Y up, 3\d m high/);
  await question.getByRole('button', { name: 'Z up, 0 m high' }).click();
  await expect(app.page.locator('.import-figures')).toContainText('Height range0 m');
  await question.getByRole('button', { name: /^Y up/ }).click();

  await app.page.getByRole('checkbox', { name: 'Ease for speed' }).check();
  const cellOf = (row, column) =>
    app.page
      .getByRole('row', { name: new RegExp(`^${row}`) })
      .getByRole('cell')
      .nth(column)
      .innerText();
  const peakG = async (row) => Number(/to (.*) g/.exec(await cellOf(row, 3))[1]);
  expect(await peakG('Before')).toBeGreaterThan(7);
  expect(await peakG('After')).toBeLessThan(5.5);
  const length = await cellOf('After', 0);
  await app.button('Open').click();
  await expect(app.figure('Length')).toHaveText(length);
});

test('imports and inserts track, places scenery, and exports as the command line does', async ({ folder, open }) => {
  const app = await open();
  writeFileSync(join(folder, 'line.txt'), '0 10 0\n0 10 -50\n0 10 -100\n');
  writeFileSync(join(folder, 'bend.fvd'), fvd([cur(45, 30, 90, { name: 'Bend' })], { speed: 15 }));
  writeFileSync(join(folder, 'shed.gltf'), cubeModel({ nodes: [{ mesh: 0, scale: [8, 8, 8] }] }).bytes);
  await app.chooseFile('line.txt');
  await app.menu('open');
  await app.page.getByRole('combobox', { name: 'Units' }).selectOption('Feet');
  await expect(app.page.locator('.import-figures')).toContainText('30 m');
  await app.button('Open').click();
  await expect(app.figure('Length')).toHaveText('30 m');

  await app.chooseFile('bend.fvd');
  await app.menu('insertTrack');
  await app.button('Insert track').click();
  await expect(app.sectionNames()).toHaveText(['Imported track', 'Bend']);

  await app.chooseFile('shed.gltf');
  await app.menu('addScenery');
  await expect(app.field('Scenery name')).toHaveValue('shed');
  await app.type('Scale', '50');
  await app.saveAs('mine.coaster');
  const { site } = JSON.parse(readFileSync(app.path('mine.coaster'), 'utf8'));
  expect(site.scenery.objects).toMatchObject([{ name: 'shed', scalePercent: 50 }]);

  await app.chooseFile('app.nl2elem');
  await app.menu('exportTrack');
  await app.page.getByRole('radio', { name: /NoLimits 2 element/ }).check();
  await app.button('Export…').click();
  await expect(app.page.getByText('Exported app.nl2elem')).toBeVisible();
  commandLine('convert', app.path('mine.coaster'), app.path('cli.nl2elem'));
  expect(readFileSync(app.path('app.nl2elem'), 'utf8')).toBe(readFileSync(app.path('cli.nl2elem'), 'utf8'));
});
