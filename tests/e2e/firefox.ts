// Drives a stock Firefox over WebDriver BiDi. Playwright needs a patched one, so this is Puppeteer.
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { FIREFOX, findProgram } from '../../scripts/setup/testPrograms.mjs';
import { writeDesign } from '../../shared/formats/coaster/coasterFile';
import { test as base, expect, ROOT } from './app';
import { startServing } from './serving';

const PATIENCE_MS = 120_000;

class FirefoxTab {
  constructor(page, downloads) {
    Object.assign(this, { page, downloads });
  }

  textOf = (selector) => this.page.evaluate((it) => document.querySelector(it)?.textContent ?? '', selector);
  click = (selector) => this.page.locator(selector).click();
  /** The innermost element within `scope` that holds a text. */
  clickText = (scope, text) => this.click(`${scope} ::-p-text(${text})`);
  idle = () =>
    this.page.waitForFunction(
      () =>
        document.querySelectorAll('.activity[aria-busy=false], .stage canvas[data-has-caught-up=true]').length === 2,
    );

  async pressWithCommand(key) {
    const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
    await this.page.keyboard.down(modifier);
    await this.page.keyboard.press(key);
    await this.page.keyboard.up(modifier);
  }

  async menu(title, item) {
    await this.clickText('[role=menubar]', title);
    await this.clickText('[role=menu]', item);
    await this.page.waitForSelector('[role=menu]', { hidden: true });
  }

  /** The path of the download with this ending. Firefox keeps it empty, beside a `.part` file, until it is whole. */
  async downloaded(ending) {
    const find = () =>
      readdirSync(this.downloads)
        .map((name) => join(this.downloads, name))
        .find((path) => path.endsWith(ending));
    const isWhole = (path) =>
      path !== undefined &&
      statSync(path, { throwIfNoEntry: false })?.size > 0 &&
      !readdirSync(this.downloads).some((name) => name.endsWith('.part'));
    await expect.poll(() => isWhole(find()), { timeout: PATIENCE_MS }).toBe(true);
    return find();
  }
}

export const test = base.extend({
  /** Serves a design and opens it. Afterwards, the page must have thrown and logged no error. */
  openInFirefox: async ({ folder }, use) => {
    const downloads = join(folder, 'downloads');
    mkdirSync(downloads);
    const browser = await launch({
      browser: 'firefox',
      executablePath: findProgram(FIREFOX),
      headless: false,
      timeout: PATIENCE_MS,
      defaultViewport: { width: 1280, height: 720, deviceScaleFactor: 0.5 },
      extraPrefsFirefox: {
        'browser.download.dir': downloads,
        'browser.download.folderList': 2,
        'browser.download.alwaysOpenPanel': false,
        'ui.prefersReducedMotion': 1,
        'ui.systemUsesDarkTheme': 0,
        'webgl.force-enabled': true,
      },
    });
    const errors = [];
    let server = null;
    await use(async (design, prepareWindow) => {
      const path = join(folder, 'lesson.coaster');
      writeFileSync(path, writeDesign(design));
      server = await startServing([process.execPath, join(ROOT, 'out/cli/camelback.js'), 'open', path]);
      const page = await browser.newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      page.on('dialog', (dialog) => dialog.accept());
      await page.evaluateOnNewDocument(prepareWindow);
      await page.goto(server.address);
      await expect.poll(() => page.title()).toBe('lesson.coaster – Camelback');
      return new FirefoxTab(page, downloads);
    });
    await browser.close();
    await server?.stop();
    expect(errors).toEqual([]);
  },
});
