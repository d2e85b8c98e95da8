// Sets the app up for a picture, through its menus and fields, and photographs it.
import sharp from 'sharp';

/** The page's size in pixels, unless a picture chooses another. */
const PAGE = [1340, 860];
const STILL = { quality: 80, smartSubsample: true, effort: 6 };
const MOVING = { quality: 50, effort: 5, loop: 0 };
const STEPS_PER_S = 60;

/** The commands whose effect outlasts a design, each with the one that takes it back. */
const UNDONE_BY = {
  chartDistance: 'chartDistance',
  energyBars: 'energyBars',
  envelope: 'envelope',
  forceArrows: 'forceArrows',
  'heat-utilisation': 'heat-off',
  'heat-vertical': 'heat-off',
  openRecording: 'closeRecording',
  traceRecording: 'closeRecording',
};

export class Studio {
  #toUndo = [];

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

  async start() {
    await this.page.waitForLoadState();
    await this.page.evaluate(fitShutter);
    await this.app.startEmpty();
    await this.run('darkTheme', 'qualityMedium');
  }

  /** Leaves an empty design in Build mode, whatever the last picture did. */
  async reset() {
    const { app } = this;
    await this.page.evaluate(setShutter, false);
    if (await this.dialog.count()) await app.press('Escape');
    for (const id of [...this.#toUndo.splice(0), 'build']) await app.menu(id);
    const hasChanges = (await app.title()).startsWith('•');
    await app.menu('new');
    if (hasChanges) await app.button('Don’t save').click();
    await this.page.getByText('No sections yet').waitFor();
    await this.resize(...PAGE);
    for (const name of ['Basics', 'Section']) await this.tab(name);
  }

  async resize(width, height) {
    const setSize = ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size);
    await this.app.inMain(setSize, [width, height]);
    await this.page.waitForFunction((widthPx) => innerWidth === widthPx, width);
  }

  async run(...commandIds) {
    for (const id of commandIds) {
      await this.app.menu(id);
      if (id in UNDONE_BY) this.#toUndo.push(UNDONE_BY[id]);
    }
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

  /** Puts the playhead a share of the way through a section. */
  async seek(section, share) {
    const band = await this.charts.getByTitle(section, { exact: true }).first().boundingBox();
    const plot = await this.charts.getByRole('slider', { name: /Playhead/ }).boundingBox();
    await this.page.mouse.click(band.x + share * band.width, plot.y + plot.height / 2);
    await this.app.idle();
  }

  async #settle() {
    await this.page.evaluate(() => document.activeElement?.blur());
    await this.page.getByText('Checking…').first().waitFor({ state: 'hidden' });
    // The view draws only when something changes, so the grid goes on unseen, and off again.
    await this.run('groundGrid');
    await this.page.evaluate(nextFrame);
    await this.page.evaluate(setShutter, true);
    await this.run('groundGrid');
    await this.page.evaluate(nextFrame);
  }

  /** The smallest rectangle that holds the parts, or with none the whole page. */
  async photograph(...parts) {
    await this.page.mouse.move(2, 2);
    return this.photographAsPointed(...parts);
  }

  /** The same, with the pointer left on what it hovers. */
  async photographAsPointed(...parts) {
    await this.#settle();
    const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
    return sharp(await this.page.screenshot({ clip: parts.length > 0 ? around(boxes) : undefined })).webp(STILL);
  }

  /** A looping animation of the page, at the ride's true speed from the playhead on. */
  async film({ durationS, framesPerS }) {
    await this.page.mouse.move(2, 2);
    await this.#settle();
    const frames = [];
    while (frames.length < durationS * framesPerS) {
      frames.push(await this.page.screenshot());
      await this.page.evaluate(stepAhead, STEPS_PER_S / framesPerS);
      await this.page.evaluate(nextFrame);
    }
    return sharp(frames, { join: { animated: true } }).webp({
      ...MOVING,
      delay: frames.map(() => Math.round(1000 / framesPerS)),
    });
  }
}

function around(boxes) {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

// These run in the page.

/** With no GPU a frame takes seconds, so the 3D view draws nothing until the picture has been set up. */
function fitShutter() {
  const { prototype } = WebGL2RenderingContext;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced', 'clear']) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      // The sky's reflections are drawn only once, into a texture with no depth test.
      const isReflection = this.getParameter(this.FRAMEBUFFER_BINDING) && !this.isEnabled(this.DEPTH_TEST);
      if (globalThis.isShutterOpen || isReflection) draw.apply(this, args);
    };
  }
}

function setShutter(isOpen) {
  globalThis.isShutterOpen = isOpen;
}

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

/** The presses all come in one task, so that only the last step is drawn. */
function stepAhead(steps) {
  const press = { key: '.', code: 'Period', bubbles: true };
  for (let step = 0; step < steps; step++) document.body.dispatchEvent(new KeyboardEvent('keydown', press));
}
