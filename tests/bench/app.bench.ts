// The desktop app, in its real window.
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { mean, sum } from 'd3-array';
import { compare, inputPath } from './compare';
import { installDragProbe } from './dragProbe';

const SWITCHES = ['--disable-background-networking', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
const LONG_HORIZON = inputPath('long-horizon.coaster');
/** The first hill, so that nearly all the track moves with it. */
const HILL = { name: 'Big camelback', heightM: 36 };

const IDLE = ['.activity[aria-busy=false]', 'canvas[data-has-caught-up=true]'];
/** The first coaster has been ridden, charted and drawn, and so has the palette. */
const USABLE = [...IDLE, '.recharts-line-curve', '.piece-picture path'];

/** Returns the time of the first frame after the page has all of `selectors`. */
const untilShown = (page: Page, selectors: string[]): Promise<number> =>
  page.evaluate(async (wanted) => {
    do await new Promise(requestAnimationFrame);
    while (!wanted.every((selector) => document.querySelector(selector)));
    await new Promise(requestAnimationFrame);
    return Date.now();
  }, selectors);

/** Of all the app's processes, since they started. */
async function processorMs(electron: ElectronApplication): Promise<number> {
  const processes = await electron.evaluate(({ app }) => app.getAppMetrics());
  return 1000 * sum(processes, ({ cpu }) => cpu.cumulativeCPUUsage);
}

async function launch(build: string, scratch: string, ...files: string[]) {
  const electron = await _electron.launch({
    executablePath: process.env.CAMELBACK_ELECTRON,
    args: [...SWITCHES, `--user-data-dir=${join(scratch, 'profile')}`, build, ...files],
  });
  const page = await electron.firstWindow();
  page.setDefaultTimeout(120_000);
  await page.waitForURL(/index\.html/, { waitUntil: 'commit' });
  // Closing would ask about unsaved changes.
  const stop = () =>
    Promise.all([electron.waitForEvent('close'), electron.evaluate(({ app }) => void setTimeout(() => app.exit()))]);
  return { electron, page, stop };
}

/** Long Horizon, with its first hill selected and in view, and drawing turned off. */
async function launchOnHill(build: string, scratch: string) {
  const app = await launch(build, scratch, LONG_HORIZON);
  const { electron, page } = app;
  const hill = page.getByRole('listbox', { name: 'Sections' }).getByText(HILL.name, { exact: true });
  await hill.waitFor();
  await untilShown(page, USABLE);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(installDragProbe);
  await page.reload();
  await page.getByRole('button', { name: 'Dismiss', exact: true }).click();
  await hill.click();
  await electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('frame').click());
  await untilShown(page, IDLE);
  return app;
}

compare('app: launch to a usable editor', {
  rounds: 3,
  // The first launches fill the caches of compiled code and shaders.
  warmUps: 2,
  turns: 4,
  start: (build, scratch) => ({
    async run() {
      const startMs = Date.now();
      const { electron, page, stop } = await launch(build, scratch);
      const times = { elapsed: (await untilShown(page, USABLE)) - startMs, processor: await processorMs(electron) };
      await stop();
      return times;
    },
  }),
});

/** Each is far enough from the last to change the hill's height. */
const DRAG_PX = Array.from({ length: 20 }, (_, move) => [25, 40, 25, 10][move % 4]);

compare('app: drag the height of a hill', {
  rounds: 3,
  warmUps: 2,
  turns: 5,
  async start(build, scratch) {
    const { electron, page, stop } = await launchOnHill(build, scratch);
    const handle = page.getByRole('slider', { name: 'Height handle' });
    async function run() {
      await handle.hover();
      const box = await handle.boundingBox();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      await page.mouse.down();
      await page.mouse.move(x, y + 5);
      await untilShown(page, IDLE);

      const startMs = await processorMs(electron);
      const delays = [];
      for (const downPx of DRAG_PX) {
        const move = await page.evaluateHandle(() => ({ answered: window.nextMove() }));
        await page.mouse.move(x, y + downPx);
        delays.push(await move.evaluate(({ answered }) => answered));
      }
      const processor = ((await processorMs(electron)) - startMs) / delays.length;

      await page.keyboard.press('Escape');
      await page.mouse.up();
      await untilShown(page, IDLE);
      return {
        'pointer to new track': mean(delays, ({ trackMs }) => trackMs),
        'pointer to new charts': mean(delays, ({ chartsMs }) => chartsMs),
        processor,
      };
    }
    return { run, stop };
  },
});

compare('app: type the height of a hill', {
  rounds: 3,
  warmUps: 3,
  turns: 7,
  async start(build, scratch) {
    const { electron, page, stop } = await launchOnHill(build, scratch);
    const field = page.getByRole('textbox', { name: 'Height', exact: true });
    let { heightM } = HILL;
    async function run() {
      heightM -= 0.1;
      await field.fill(heightM.toFixed(1));
      const [startProcessorMs, startMs] = [await processorMs(electron), Date.now()];
      await page.keyboard.press('Enter');
      const elapsed = (await untilShown(page, IDLE)) - startMs;
      return { 'until all is redrawn': elapsed, processor: (await processorMs(electron)) - startProcessorMs };
    }
    return { run, stop };
  },
});
