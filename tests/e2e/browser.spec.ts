// The browser edition, as `camelback open` serves it, in a real Chromium.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM, findProgram } from '../../scripts/setup/testPrograms.mjs';
import { createDesign } from '../../shared/design/document/design';
import { writeDesign } from '../../shared/formats/coaster/coasterFile';
import { workbookOf } from '../support/workbook';
import { test as base, commandLine, expect, ROOT } from './app';
import { expectThemesToPaint } from './everyEdition';
import { startServing } from './serving';

/** With no GPU, Mesa draws WebGL twice as fast as Chromium's own stand-in, but is slow at the rest of the page. */
const GRAPHICS =
  process.platform === 'linux' ? ['--use-angle=gl', '--ignore-gpu-blocklist', '--disable-gpu-compositing'] : [];

class Tab {
  constructor(page, folder) {
    Object.assign(this, { page, folder });
  }

  button = (name) => this.page.getByRole('button', { name, exact: true });
  field = (name) => this.page.getByRole('textbox', { name, exact: true });
  length = () => this.page.getByRole('region', { name: 'Ride figures' }).locator('dt:text-is("Length") + dd');
  press = (keys) => this.page.keyboard.press(keys);

  async setLength(metres) {
    await this.field('Length').fill(`${metres}`);
    await this.field('Length').press('Enter');
    await expect(this.length()).toHaveText(`${metres} m`);
  }

  async menu(...labels) {
    for (const label of labels) await this.page.getByRole('menuitem', { name: new RegExp(`^${label}`) }).click();
  }

  /** Opens a file with this text, through the picker. */
  async open(text) {
    await this.page.evaluate(async (contents) => {
      const stream = await (await window.fileNamed('picked')).createWritable();
      await stream.write(contents);
      await stream.close();
    }, text);
    await this.press('ControlOrMeta+O');
  }

  savedText = (name) => this.page.evaluate(async (it) => (await (await window.fileNamed(it)).getFile()).text(), name);

  /** The path of the file that `action` makes the browser download. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    const path = join(this.folder, 'downloads', download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}

const test = base.extend({
  /** Opens a coaster with no sections. Afterwards, the page and its workers must have asked for nothing foreign. */
  openTab: async ({ context, folder }, use) => {
    const blank = join(folder, 'blank.coaster');
    writeFileSync(blank, writeDesign(createDesign('Lesson')));
    const { address, stop } = await startServing([process.execPath, join(ROOT, 'out/cli/camelback.js'), 'open', blank]);
    const { origin, searchParams } = new URL(address);
    const [requests, errors] = [[], []];
    context.on('request', (request) => requests.push(request.url()));
    context.on('weberror', (webError) => errors.push(webError.error().message));
    // What the security policy stops never becomes a request, but is logged as an error.
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(async (prepareWindow) => {
      await context.addInitScript(prepareWindow);
      const page = await context.newPage();
      await page.goto(address);
      await expect(page).toHaveTitle('blank.coaster – Camelback');
      return new Tab(page, folder);
    });
    await context.close();
    await stop();

    const ownFiles = readdirSync(join(ROOT, 'out/web'), { recursive: true });
    const ownPaths = ['', `handover/${searchParams.get('open')}`, ...ownFiles];
    const own = [address, ...ownPaths.map((path) => new URL(path, origin).href)];
    expect(requests.filter((url) => !own.includes(url))).toEqual([]);
    expect(requests).toContainEqual(expect.stringContaining('/assets/worker-'));
    expect(errors).toEqual([]);
  },
});

test.use({
  launchOptions: { executablePath: findProgram(CHROMIUM), args: GRAPHICS },
  headless: false,
  viewport: { width: 1280, height: 720 },
  deviceScaleFactor: 0.5,
  contextOptions: { reducedMotion: 'reduce' },
});

test('edits, recovers, rides, exports, saves and imports in a browser with no file pickers', async ({
  openTab,
  folder,
}) => {
  const tab = await openTab(() => {
    delete window.showOpenFilePicker;
    delete window.showSaveFilePicker;
  });
  const { page } = tab;
  await tab.button('Add Station').click();
  await tab.setLength(37);

  const prompts = [];
  page.on('dialog', (dialog) => prompts.push(dialog.type()) && dialog.accept());
  await expect.poll(() => page.evaluate(autosavedText)).toMatch(/"lengthM": 37\b/);
  await page.reload();
  await expect(page.getByText('your work is back')).toBeVisible();
  await expect(tab.length()).toHaveText('37 m');
  expect(prompts).toEqual(['beforeunload']);

  await tab.press('r');
  const playhead = page.getByRole('slider', { name: /Playhead/ });
  await expect.poll(async () => Number(await playhead.getAttribute('aria-valuenow'))).toBeGreaterThan(0);
  await expect(page.getByRole('img', { name: 'Head-up display' })).toBeVisible();
  await tab.press('Escape');

  const csv = await tab.download(() => tab.button('Export CSV').click());
  const saved = await tab.download(() => tab.press('ControlOrMeta+S'));
  expect(readFileSync(csv, 'utf8')).toBe(commandLine('analyze', saved, '--csv', '-'));

  // What was saved is a download, which the page cannot read back.
  await expect(page.getByText(/^Saved /)).toBeVisible();
  await page.reload();
  await expect(page.getByText('Nothing was unsaved')).toBeVisible();
  await expect(tab.length()).toHaveText('37 m');

  await tab.field('Coaster name').fill('Thunder');
  expect(await tab.download(() => tab.press('ControlOrMeta+S'))).toMatch(/Thunder\.coaster$/);

  writeFileSync(join(folder, 'line.xlsx'), workbookOf({ Line: [0, -50, -100].map((z) => [0, 10, z]) }));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tab.menu('File', 'Import Track')]);
  await chooser.setFiles(join(folder, 'line.xlsx'));
  await page.getByRole('dialog').getByRole('button', { name: 'Open', exact: true }).click();
  await expect(tab.length()).toHaveText('100 m');
});

/** Runs in the page. The pickers cannot be driven, so they answer with a real handle in the page's private folder. */
function withPickersAndNoWebGl() {
  window.pickCount = 0;
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === '2d' ? getContext.call(this, kind, options) : null;
  };
  window.fileNamed = async (name) => (await navigator.storage.getDirectory()).getFileHandle(name, { create: true });
  window.showSaveFilePicker = ({ suggestedName }) =>
    ++window.pickCount && window.fileNamed(suggestedName.includes('copy') ? suggestedName : 'mine.coaster');
  window.showOpenFilePicker = async () => [await window.fileNamed('picked')];
}

test('saves in place through the browser’s file pickers, and reopens a recent file, even with no WebGL', async ({
  openTab,
}) => {
  const tab = await openTab(withPickersAndNoWebGl);
  const { page } = tab;
  await tab.button('Add Straight').click();
  for (const metres of [37, 41]) {
    await tab.setLength(metres);
    await tab.press('ControlOrMeta+S');
    await expect(page).toHaveTitle('mine.coaster – Camelback');
  }
  // The picker would empty whatever file was chosen, so a report does not go through it.
  const report = await tab.download(() => tab.button('Export CSV').click());
  expect(readFileSync(report, 'utf8')).toMatch(/^time_s,/);
  expect(await page.evaluate(() => window.pickCount)).toBe(1);

  await expectThemesToPaint(page, async (name) => {
    await tab.menu('View');
    await page.getByRole('menu').getByText(`${name} Theme`).click();
  });

  // A browser keeps Ctrl+N for itself.
  await tab.press('ControlOrMeta+Alt+N');
  await expect(page.getByText('No sections yet')).toBeVisible();
  await tab.menu('File', 'Open Recent', 'mine.coaster');
  await expect(tab.length()).toHaveText('41 m');

  // After a reload it is open again, and is still saved in place.
  await page.reload();
  await expect(tab.length()).toHaveText('41 m');
  await page.getByRole('listbox', { name: 'Sections' }).getByRole('option').click();
  await tab.setLength(43);
  await tab.press('ControlOrMeta+S');
  await expect(page.getByText('Saved mine.coaster')).toBeVisible();
  expect(await page.evaluate(() => window.pickCount)).toBe(0);

  await tab.press('ControlOrMeta+Alt+N');
  await expect(page.getByText('No sections yet')).toBeVisible();
  await page.reload();
  await page.getByRole('dialog', { name: 'Welcome to Camelback' }).getByRole('button', { name: /mine/ }).click();
  await expect(tab.length()).toHaveText('43 m');
  await expect(page.getByText('Could not open')).toHaveCount(0);
});

test('keeps each tab’s own work through reloads, and asks before saving over another tab’s', async ({
  openTab,
  context,
}) => {
  context.on('dialog', (dialog) => dialog.accept());
  const one = await openTab(withPickersAndNoWebGl);
  await one.button('Add Straight').click();
  await one.setLength(37);
  await one.press('ControlOrMeta+S');
  await expect(one.page).toHaveTitle('mine.coaster – Camelback');
  await one.setLength(38);

  const two = new Tab(await context.newPage());
  await two.page.goto(one.page.url());
  await two.page.getByRole('dialog', { name: 'Welcome to Camelback' }).getByRole('button', { name: /mine/ }).click();
  await two.page.getByRole('listbox', { name: 'Sections' }).getByRole('option').click();
  await two.setLength(51);
  await two.press('ControlOrMeta+S');
  await expect(two.page).toHaveTitle('mine.coaster – Camelback');

  await test.step('a fresh import and an open recording', async () => {
    await two.open('0 10 0\n0 10 -50\n0 10 -100\n');
    await two.page.getByRole('dialog').getByRole('button', { name: 'Open', exact: true }).click();
    await expect(two.length()).toHaveText('100 m');
    const rows = Array.from({ length: 99 }, (_, step) => `${step / 50},2.3,0,0`);
    await two.open(['time,vertical,lateral,longitudinal', ...rows].join('\n'));
    const pane = two.page.getByRole('region', { name: 'Recording', exact: true });
    await expect(pane).toContainText('2.3 to 2.3 g');
    await two.page.reload();
    await expect(pane).toContainText('2.3 to 2.3 g');
    await expect(two.page).toHaveTitle('• picked – Camelback');
    await expect.poll(() => two.page.evaluate(autosavedText)).toContain('"picked"');
    await two.page.close();
  });

  await test.step('reloads in quick succession, beside a newer autosave from a closed tab', async () => {
    for (let count = 0; count < 4; count++) await one.page.reload();
    const offer = one.page.getByRole('dialog', { name: 'Recover unsaved work?' });
    await expect(offer.locator('strong')).toHaveText(['picked']);
    await one.press('Escape');
    await expect(one.length()).toHaveText('38 m');
  });

  await one.press('ControlOrMeta+S');
  await one.button('Keep both…').click();
  await expect(one.page).toHaveTitle('mine (copy).coaster – Camelback');
  expect(await one.savedText('mine.coaster')).toMatch(/"lengthM": 51\b/);
  expect(await one.savedText('mine (copy).coaster')).toMatch(/"lengthM": 38\b/);

  await one.button('Welcome and Examples').click();
  await one.button('Recover work…').click();
  await one.button('Recover').click();
  await expect(one.length()).toHaveText('100 m');
});

/** Runs in the page. */
async function autosavedText() {
  const resultOf = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await resultOf(indexedDB.open('camelback-autosaves'));
  const autosaves = await resultOf(database.transaction('autosaves').objectStore('autosaves').getAll());
  return autosaves.map(({ text }) => text).join();
}
