// The 3D view's budgets, measured from outside the real app.
import { copyFileSync, writeFileSync } from 'node:fs';
import { writeDesign } from '../../shared/formats/coaster/coasterFile';
import { expect, test } from '../e2e/app';
import { installProbe } from '../e2e/probe';
import { designOf, section, station } from '../support/designs';
import { storedPath } from '../support/park';
import { report } from './figures';

const EDITS = 500;
const STRETCH_MS = 2000;

/** About 20 km of long hills, which snake so as to stay compact. */
function longDesign() {
  const hills = Array.from({ length: 8 }, () => section('hill', { heightM: 14, steepnessDeg: 18 }));
  const legs = Array.from({ length: 12 }, (_, leg) => [
    ...hills,
    section('turn', { turnDeg: 180, radiusM: 30, side: leg % 2 === 0 ? 'left' : 'right' }),
  ]);
  return designOf([station(), ...legs.flat()]);
}

const resize = (app, size) =>
  app.inMain(
    ({ BrowserWindow }, [width, height]) => BrowserWindow.getAllWindows()[0].setContentSize(width, height),
    size,
  );

async function startProbed(app, size) {
  await app.dismissWelcome();
  await resize(app, size);
  await app.page.addInitScript(installProbe);
  await app.page.reload();
  await app.dismissWelcome();
}

async function openStored(app, stem) {
  copyFileSync(storedPath(stem), app.path(`${stem}.coaster`));
  await app.chooseFile(`${stem}.coaster`);
  await app.menu('open');
  await expect.poll(app.title).toContain(stem);
  await app.idle();
}

/** The frames drawn, and the scene's React commits, while `work` runs. */
async function watch(app, work) {
  await app.page.evaluate(() => Object.assign(window.probe, { frames: [], sceneCommits: 0 }));
  await work();
  return app.page.evaluate(() => window.probe);
}

async function mostDrawCalls(app) {
  const { frames } = await watch(app, async () => {
    await app.menu('selectAll');
    await app.menu('frameAll');
    await app.idle();
    await app.menu('ride');
    await expect(app.button('Pause')).toBeVisible();
    await app.page.waitForTimeout(3000);
    await app.menu('ride');
    await app.idle();
  });
  return Math.max(...frames.map(({ calls }) => calls));
}

test('draw calls', async ({ app }) => {
  await startProbed(app, [1280, 720]);
  writeFileSync(app.path('long.coaster'), writeDesign(longDesign()));
  for (const quality of ['Low', 'High']) {
    await openStored(app, 'long-horizon');
    await app.menu(`quality${quality}`);
    // Once through first, so that making the sky's reflections is not counted as a frame.
    await mostDrawCalls(app);
    const calls = await mostDrawCalls(app);
    report(`Most draw calls in a frame, ${quality}, ${await app.figure('Length').innerText()}`, calls, '', {
      atMost: 80,
    });
    await app.chooseFile('long.coaster');
    await app.menu('open');
    await expect.poll(app.title).toContain('long.coaster');
    await app.idle();
    report(`The same, ${await app.figure('Length').innerText()}`, await mostDrawCalls(app), '', { atMost: calls });
  }
});

test('idling and editing', async ({ app }) => {
  await startProbed(app, [1024, 640]);
  await openStored(app, 'long-horizon');
  await app.menu('heat-speed');
  await app
    .sectionNames()
    .filter({ hasText: /hill|camelback/i })
    .nth(1)
    .click();
  await app.field('Height').focus();
  const nudge = async (edit) => {
    await app.press(edit % 4 < 2 ? 'ArrowDown' : 'ArrowUp');
    await app.idle();
  };
  const warm = await watch(app, async () => {
    for (let edit = 0; edit < 4; edit++) await nudge(edit);
  });
  // Otherwise the counts below would be zero whatever the app did.
  expect(Math.min(warm.sceneCommits, warm.frames.length, warm.liveObjects)).toBeGreaterThan(0);
  const after = await watch(app, async () => {
    for (let edit = 0; edit < EDITS; edit++) await nudge(edit);
  });
  report(`GPU objects gained in ${EDITS} edits, from ${warm.liveObjects}`, after.liveObjects - warm.liveObjects, '', {
    atMost: 0,
  });

  await app.page.waitForTimeout(1000);
  const idle = await watch(app, () => app.page.waitForTimeout(5000));
  report('Frames drawn in 5 s of idling', idle.frames.length, '', { atMost: 0 });
});

for (const [stem, name] of [
  ['long-horizon', 'Long Horizon'],
  ['timber-run', 'Timber Run'],
]) {
  test(`riding ${name}`, async ({ app }) => {
    await startProbed(app, [1280, 720]);
    await openStored(app, stem);
    await app.menu('qualityLow');
    await app.menu('fullScreen');
    // A virtual display has no window manager, so the window keeps its size and gains the menu bar's room.
    await app.page.waitForTimeout(1000);
    await resize(app, [1280, 720]);
    await app.page.waitForTimeout(2000);
    await app.menu('rewind');
    const size = await app.page.locator('.stage canvas').evaluate(({ width, height }) => `${width} × ${height}`);
    const durationS = Number(await app.page.locator('.scrubber').getAttribute('aria-valuemax'));
    const { frames, sceneCommits } = await watch(app, () => app.page.waitForTimeout(1000 * (durationS - 2)));

    const [firstMs, lastMs] = [frames[0].atMs, frames.at(-1).atMs];
    const inStretch = frames
      .filter(({ atMs }) => atMs + STRETCH_MS < lastMs)
      .map(({ atMs: fromMs }) => frames.filter(({ atMs }) => atMs > fromMs && atMs <= fromMs + STRETCH_MS).length);
    report(`${name}, whole ride, Low, ${size}`, (1000 * (frames.length - 1)) / (lastMs - firstMs), 'frames/s', {
      atLeast: 20,
    });
    report('Its slowest two seconds', (1000 * Math.min(...inStretch)) / STRETCH_MS, 'frames/s');
    report(`React commits in the scene, over ${frames.length} frames`, sceneCommits, '', { atMost: 0 });
  });
}
