// Sets the app up for a picture, through its menus and fields, and photographs it.
import sharp from 'sharp';

/** The page's size in pixels, unless a picture chooses another. */
const PAGE = [1340, 860];
const STILL = { quality: 80, smartSubsample: true, effort: 6 };
const MOVING = { quality: 50, effort: 5, loop: 0 };
const STEPS_PER_S = 60;

export class Studio {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.page.setDefaultTimeout(60_000);
  }

  /** The 3D view. */
  get view() {
    return this.page.locator('.viewport');
  }

  get charts() {
    return this.page.locator('.bottom-pane');
  }

  get inspector() {
    return this.page.locator('.inspector');
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  region = (name) => this.page.getByRole('region', { name, exact: true });
  tab = (name) => this.page.getByRole('tab', { name, exact: true }).click();

  /** Leaves an empty design in Build mode, with the settings of a first start. */
  async reset() {
    const { app, page } = this;
    await app.press('Escape');
    await app.menu('build');
    const hasChanges = (await app.title()).startsWith('•');
    await app.menu('new');
    if (hasChanges) await app.button('Don’t save').click();
    await page.getByText('No sections yet').waitFor();
    await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
    await this.resize(...PAGE);
    await page.reload();
    await app.startEmpty();
    await app.menu('darkTheme');
  }

  async resize(width, height) {
    const setSize = ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size);
    await this.app.inMain(setSize, [width, height]);
    await this.page.waitForFunction((widthPx) => innerWidth === widthPx, width);
  }

  async run(...commandIds) {
    for (const id of commandIds) await this.app.menu(id);
    await this.app.idle();
  }

  async openExample(stem) {
    await this.app.menu(`example-${stem}`);
    await this.app.section('Station').waitFor();
    await this.app.idle();
  }

  async select(section) {
    await this.app.section(section).click();
    await this.app.idle();
  }

  /** Presses each character's key: 4, 6, 8 and 2 orbit, = and - zoom, and f frames the selection. */
  async aim(keys) {
    for (const key of keys) {
      await this.app.press(key);
      await this.app.idle();
    }
  }

  /** Puts the playhead a share of the way through a section. */
  async seek(section, share) {
    const band = await this.charts.getByTitle(section, { exact: true }).first().boundingBox();
    const plot = await this.charts.getByRole('slider', { name: /Playhead/ }).boundingBox();
    await this.page.mouse.click(band.x + share * band.width, plot.y + plot.height / 2);
    await this.app.idle();
  }

  /** Drawing is slow at the best quality, so that is chosen last. */
  async #develop() {
    await this.page.evaluate(() => document.activeElement?.blur());
    if ((await this.dialog.count()) === 0) await this.run('qualityHigh');
    await this.page.getByText('Checking…').first().waitFor({ state: 'hidden' });
    await this.app.idle();
  }

  /** The smallest rectangle that holds the parts, or with none the whole page. */
  async photograph(...parts) {
    await this.page.mouse.move(PAGE[0] / 2, 2);
    return this.photographAsPointed(...parts);
  }

  /** The same, with the pointer left on what it hovers. */
  async photographAsPointed(...parts) {
    await this.#develop();
    const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
    return sharp(await this.page.screenshot({ clip: parts.length > 0 ? around(boxes) : undefined })).webp(STILL);
  }

  /** A looping animation of the page, at the ride's true speed from the playhead on. */
  async film({ durationS, framesPerS, widthPx }) {
    await this.page.mouse.move(PAGE[0] / 2, 2);
    await this.#develop();
    const frames = [];
    while (frames.length < durationS * framesPerS) {
      await this.app.idle();
      frames.push(
        await sharp(await this.page.screenshot())
          .resize(widthPx)
          .toBuffer(),
      );
      for (let step = 0; step < STEPS_PER_S / framesPerS; step++) await this.app.press('.');
    }
    return sharp(frames, { join: { animated: true } }).webp({ ...MOVING, delay: frames.map(() => 1000 / framesPerS) });
  }
}

function around(boxes) {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}
