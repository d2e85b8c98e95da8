// Starts the real app, gives each test a folder of its own, and drives the app as a user would.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron, test as base, expect as baseExpect } from '@playwright/test';
import { createDesign } from '../../shared/design/document/design';
import { writeDesign } from '../../shared/formats/coaster/coasterFile';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SWITCHES = ['--disable-background-networking', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];

/** With no GPU every pixel and frame costs time, so the window is small and the camera does not glide. */
const SETTINGS = { window: { width: 1200, height: 780, isMaximized: false } };
/** The same layout, in a quarter of the pixels. */
const HALF_SCALE = '--force-device-scale-factor=0.5';

/** Playwright's own polling soon slows to once a second. */
const OFTEN = { intervals: [20] };
const poll = (read, options) => baseExpect.poll(read, { ...OFTEN, ...options });
const expect = new Proxy(baseExpect, { get: (target, name) => (name === 'poll' ? poll : target[name]) });

export const commandLine = (...args) =>
  execFileSync(process.execPath, [join(ROOT, 'out/cli/camelback.js'), ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });

class App {
  electron;
  page;
  folder;
  profile;
  child;
  pageErrors = [];
  clicks = 0;

  constructor(electron, page, folder) {
    Object.assign(this, { electron, page, folder, child: electron.process() });
    page.on('pageerror', (error) => this.pageErrors.push(error.message));
    // A shader that does not compile throws nothing: what it should draw is just missing.
    page.on('console', (message) => message.text().includes('Shader Error') && this.pageErrors.push(message.text()));
  }

  path = (name) => join(this.folder, name);
  button = (name) => this.page.getByRole('button', { name, exact: true });
  field = (name) => this.page.getByRole('textbox', { name, exact: true });
  handle = (name) => this.page.getByRole('slider', { name: `${name} handle` });
  sectionNames = () => this.page.locator('.section-label');
  section = (name) =>
    this.page
      .getByRole('listbox', { name: 'Sections' })
      .getByRole('option')
      .filter({ has: this.page.getByText(name, { exact: true }) });
  figures = () => this.page.getByRole('region', { name: 'Ride figures' });
  figure = (name) => this.figures().locator(`dt:text-is("${name}") + dd`);
  title = () => this.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle());
  settings = () => this.page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  press = (keys) => this.page.keyboard.press(keys);

  /** The inspector now and then loses a reply to the garbage collector, so `work` must be safe to run twice. */
  async inMain(work, argument) {
    try {
      return await this.electron.evaluate(work, argument);
    } catch (error) {
      if (!error.message.includes('garbage collected')) throw error;
      return this.inMain(work, argument);
    }
  }

  /** Until the worker has answered everything that it was asked, and the scene shows it with the camera at rest. */
  async idle() {
    await this.page.waitForFunction(
      () =>
        document.querySelectorAll('.activity[aria-busy=false], .stage canvas[data-has-caught-up=true]').length === 2,
      null,
      { polling: 15, timeout: 120_000 },
    );
  }

  async dismissWelcome() {
    await this.page
      .getByRole('dialog', { name: 'Welcome to Camelback' })
      .getByRole('button', { name: 'Close' })
      .click();
    await this.idle();
  }

  async startEmpty() {
    await this.button('New coaster').click();
    await expect(this.page.getByText('No sections yet')).toBeVisible();
  }

  async addPieces(tab, ...names) {
    await this.page.getByRole('tab', { name: tab }).click();
    for (const name of names) {
      const count = await this.sectionNames().count();
      await this.button(`Add ${name}`).click();
      await expect(this.sectionNames()).toHaveCount(count + 1);
    }
    await this.idle();
  }

  async type(name, text) {
    await this.field(name).fill(text);
    await this.field(name).press('Enter');
  }

  /** Native dialogs cannot be driven, so they are answered in the main process. */
  chooseFile(name) {
    return this.inMain(({ dialog }, path) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, this.path(name));
  }

  async saveAs(name) {
    await this.chooseFile(name);
    await this.press('ControlOrMeta+Shift+S');
    await expect.poll(this.title).toBe(`${name} – Camelback`);
    await this.idle();
  }

  async menu(commandId) {
    const click = ({ Menu }, [id, serial]) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      if (item?.enabled && globalThis.lastClick !== serial) {
        globalThis.lastClick = serial;
        item.click();
      }
      return globalThis.lastClick === serial;
    };
    const serial = ++this.clicks;
    await expect.poll(() => this.inMain(click, [commandId, serial])).toBe(true);
  }

  async kill() {
    const { child } = this;
    if (child.exitCode !== null || child.signalCode !== null) return;
    const exited = once(child, 'exit');
    // The whole group, so that no helper process outlives it and holds the profile.
    process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
    await exited;
  }
}

const makeFolder = () => mkdtempSync(join(tmpdir(), 'camelback-'));
const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 10 });

function makeProfile(folder) {
  const profile = join(folder, 'profile');
  mkdirSync(profile);
  writeFileSync(join(profile, 'settings.json'), JSON.stringify(SETTINGS));
  return profile;
}

async function startApp(folder, profile, args) {
  const electron = await _electron.launch({
    executablePath: process.env.CAMELBACK_ELECTRON,
    args: [...SWITCHES, `--user-data-dir=${profile}`, ...args],
    timeout: 90_000,
  });
  const app = new App(electron, await electron.firstWindow({ timeout: 90_000 }), folder);
  app.profile = profile;
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  return app;
}

/** Leaves an app as the next test expects it: building an empty coaster, with no setting changed. */
async function tidy(app, settings) {
  await app.menu('build');
  const hasChanges = (await app.title()).startsWith('•');
  await app.menu('new');
  if (hasChanges) await app.button('Don’t save').click();
  await expect.poll(app.title).toBe('Untitled coaster – Camelback');
  await app.page.getByRole('tab', { name: 'Basics' }).click();
  if ((await app.settings()) === settings) return;
  await app.page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  await app.page.reload();
  await app.startEmpty();
}

export const test = base.extend({
  /** For a survey, or a test that needs every pixel. */
  isFullScale: [false, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
  folder: async ({}, use) => {
    const folder = makeFolder();
    await use(folder);
    removeFolder(folder);
  },

  /** Playwright starts it afresh after a test has failed. */
  sharedApp: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
    async ({}, use) => {
      const folder = makeFolder();
      const app = await startApp(folder, makeProfile(folder), [HALF_SCALE, ROOT]);
      await app.startEmpty();
      await use(app);
      await app.kill();
      removeFolder(folder);
    },
    { scope: 'worker' },
  ],

  /** Opens a design in an app that is already running, for a launch costs as much as most tests do. */
  open: async ({ sharedApp: app, folder }, use, testInfo) => {
    app.folder = folder;
    const settings = await app.settings();
    await use(async (design = createDesign('Untitled coaster'), name = 'design.coaster') => {
      writeFileSync(app.path(name), writeDesign(design));
      await app.chooseFile(name);
      await app.menu('open');
      await expect.poll(app.title).toBe(`${name} – Camelback`);
      await app.idle();
      return app;
    });
    if (testInfo.errors.length === 0) await tidy(app, settings);
    expect(app.pageErrors).toEqual([]);
  },

  /** Starts an app of the test's own, for a test of how it starts or stops. */
  launch: async ({ folder, isFullScale }, use) => {
    const running = [];
    const profile = makeProfile(folder);
    await use(async (...args) => {
      const app = await startApp(folder, profile, [...(isFullScale ? [] : [HALF_SCALE]), ROOT, ...args]);
      running.push(app);
      return app;
    });
    for (const app of running) await app.kill();
    expect(running.flatMap((app) => app.pageErrors)).toEqual([]);
  },

  app: async ({ launch }, use) => use(await launch()),

  /** Opened on a coaster with no sections, which is quicker than drawing the example first. */
  blankApp: async ({ launch, folder }, use) => {
    const path = join(folder, 'blank.coaster');
    writeFileSync(path, writeDesign(createDesign('Untitled coaster')));
    const app = await launch(path);
    await expect.poll(app.title).toBe('blank.coaster – Camelback');
    await app.idle();
    await use(app);
  },
});

export { expect };
