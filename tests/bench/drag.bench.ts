// How soon the track and the charts follow a handle, measured from outside the real app with drawing turned off.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLICK_SLOP_PX } from '../../renderer/kit/input/drag';
import { buildTrack } from '../../shared/build/buildTrack';
import { changeSection, sectionsOf } from '../../shared/design/edits/edits';
import { runJob } from '../../shared/host/jobs';
import { ROOT, test } from '../e2e/app';
import { bundled } from '../support/park';
import { installDragProbe } from './dragProbe';
import { report } from './figures';
import { medianOf, percentileOf } from './percentiles';

const DRAGS = 5;
const POINTER_HZ = 60;
/** Long enough for a handle to show the value that it was moved to. */
const SETTLE_MS = 100;
/** Each drag goes down and back up, again and again, without waiting for the app. */
const SWEEP = { reachM: 10, periodS: 1, count: 6 };

const design = bundled('long-horizon');
/** The first, so that nearly all the track moves with it. */
const hill = sectionsOf(design).find(({ kind }) => kind === 'hill');

/** A track is known by its length, which differs a little between its draft and the full build. */
function lengthsWith(heightM) {
  const input = { design: changeSection(design, hill.id, { heightM }) };
  const draft = runJob({ name: 'draft', input }).value;
  return [draft, buildTrack(input.design.tracks[0]).track].map(({ bones }) => bones.lengthM);
}

/** From each move until something at least as new as it is shown. */
function delaysMs(moves, shown, lengthsM) {
  const isOf = ({ value }, track) => lengthsM.get(value).some((lengthM) => Math.abs(lengthM - track?.lengthM) < 1e-4);
  const caughtUp = shown.map((track) => ({
    atMs: track.atMs,
    move: moves.findLastIndex((move) => move.atMs < track.atMs && isOf(move, track)),
  }));
  // A move back to what is on show already is answered at once.
  const isOnShow = (move) =>
    isOf(
      move,
      shown.findLast(({ atMs }) => atMs <= move.atMs),
    );
  return moves.flatMap((move, index) =>
    isOnShow(move) ? [] : (caughtUp.find((each) => each.move >= index)?.atMs ?? Infinity) - move.atMs,
  );
}

/** Runs in the main process, where a real pointer's events also enter. Playwright's would take a sixth of a core. */
async function sweep({ BrowserWindow }, { x, ysPx, stepMs }) {
  const [{ webContents }] = BrowserWindow.getAllWindows();
  const startMs = performance.now();
  for (const [tick, y] of ysPx.entries()) {
    await new Promise((resolve) => setTimeout(resolve, startMs + tick * stepMs - performance.now()));
    webContents.sendInputEvent({ type: 'mouseMove', x, y, button: 'left', modifiers: ['leftbuttondown'] });
  }
}

/** Slowly down the sweep, noting the height that each row of pixels stands for. */
async function heightsByPixel(app) {
  const { knob, x, y: topPx } = await grab(app);
  const heightsM = new Map();
  for (let yPx = topPx; !(heightsM.get(yPx - 1) <= hill.heightM - SWEEP.reachM); yPx++) {
    await app.page.mouse.move(x, yPx);
    await sleep(SETTLE_MS);
    heightsM.set(yPx, Number(await knob.getAttribute('aria-valuenow')));
  }
  await cancelDrag(app);
  return heightsM;
}

/** The pointer's events that ask for another height than the one before. */
function movesOf(pointer, heightsM) {
  const asked = pointer.map(({ atMs, yPx }) => ({ atMs, value: heightsM.get(Math.round(yPx)) }));
  return asked.filter(({ value }, index) => index > 0 && value !== asked[index - 1].value);
}

/** Leaves the button down, and the drag begun. */
async function grab(app) {
  const knob = app.handle('Height');
  await knob.hover();
  const box = await knob.boundingBox();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  await app.page.mouse.down();
  await app.page.mouse.move(x, y + CLICK_SLOP_PX + 1);
  return { knob, x, y };
}

async function cancelDrag(app) {
  await app.press('Escape');
  await app.page.mouse.up();
  await app.idle();
}

async function drag(app, heightsM) {
  const { x, y } = await grab(app);
  const reachPx = heightsM.size - 1;
  await app.page.mouse.move(x, y + reachPx);
  await app.idle();

  await app.page.evaluate(() => Object.assign(window.dragLog, { pointer: [], tracks: [], charts: [] }));
  const ticksPerSweep = SWEEP.periodS * POINTER_HZ;
  const ysPx = Array.from({ length: SWEEP.count * ticksPerSweep }, (_, tick) =>
    Math.round(y + reachPx * Math.abs(1 - 2 * ((tick / ticksPerSweep) % 1))),
  );
  await app.inMain(sweep, { x, ysPx, stepMs: 1000 / POINTER_HZ });
  await sleep(200);
  await app.idle();
  const log = await app.page.evaluate(() => window.dragLog);
  await cancelDrag(app);
  return { ...log, moves: movesOf(log.pointer, heightsM) };
}

test('dragging a handle', async ({ launch }) => {
  const app = await launch(join(ROOT, 'assets/coasters/long-horizon.coaster'));
  await app.idle();
  await app.page.addInitScript(installDragProbe);
  await app.page.reload();
  await app.button('Dismiss').click();
  await app.section(hill.name).first().click();
  await app.menu('frame');
  await app.idle();

  const heightsM = await heightsByPixel(app);
  await drag(app, heightsM);
  const logs = [];
  for (let count = 0; count < DRAGS; count++) logs.push(await drag(app, heightsM));
  const lengthsM = new Map([...new Set(heightsM.values())].map((heightM) => [heightM, lengthsWith(heightM)]));

  const movesPerS = medianOf(logs.map(({ moves }) => moves.length)) / (SWEEP.count * SWEEP.periodS);
  report(`Dragging ${hill.name} of ${await app.figure('Length').innerText()}`, movesPerS, 'edits/s');
  for (const [part, label, atMost] of [
    ['tracks', 'track', 33],
    ['charts', 'charts', 100],
  ]) {
    const drags = logs.map((log) => delaysMs(log.moves, log[part], lengthsM));
    const at = (percent) => medianOf(drags.map((delays) => percentileOf(delays, percent)));
    report(`Pointer to new ${label}, 95th percentile, median of ${DRAGS} drags`, at(95), 'ms', { atMost });
    report('The same at the 50th', at(50), 'ms');
  }
});
