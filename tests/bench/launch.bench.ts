// How much longer the app takes to be usable than an empty Electron window takes to be painted.
// The two are launched by turns, in the same way and at the same size. The clock starts before the process does, and
// is read in the page. The app is usable once it has ridden, charted and drawn its first coaster, has drawn its palette,
// and has gone on to another frame.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { ROOT, SWITCHES, test } from '../e2e/app';
import { report } from './figures';
import { medianOf } from './percentiles';

/** The first launches fill the caches of compiled code and shaders. */
const WARM_UPS = 2;
const LAUNCHES = 7;
const USABLE = [
  '.activity[aria-busy=false]',
  '.recharts-line-curve',
  '.stage canvas[data-has-caught-up=true]',
  '.piece-picture path',
];

const EMPTY_APP = `
  const { app, BrowserWindow } = require('electron');
  app.whenReady().then(() => new BrowserWindow({ width: 1500, height: 940 }).loadFile('index.html'));`;

function writeEmptyApp(folder) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "main": "main.js" }');
  writeFileSync(join(folder, 'main.js'), EMPTY_APP);
  writeFileSync(join(folder, 'index.html'), '<main></main>');
  return folder;
}

async function shownAtMs(selectors) {
  while (!selectors.every((selector) => document.querySelector(selector))) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return Date.now();
}

async function launchMs(appFolder, profile, selectors) {
  const startMs = Date.now();
  const electron = await _electron.launch({
    executablePath: process.env.CAMELBACK_ELECTRON,
    args: [...SWITCHES, `--user-data-dir=${profile}`, appFolder],
  });
  const page = await electron.firstWindow();
  await page.waitForURL(/index\.html/, { waitUntil: 'commit' });
  const endMs = await page.evaluate(shownAtMs, selectors);
  await electron.close();
  return endMs - startMs;
}

test('launching', async ({ folder }) => {
  const emptyApp = writeEmptyApp(join(folder, 'empty'));
  const pairs = [];
  for (let count = 0; count < WARM_UPS + LAUNCHES; count++) {
    const emptyMs = await launchMs(emptyApp, join(folder, 'empty profile'), ['main']);
    pairs.push({ emptyMs, appMs: await launchMs(ROOT, join(folder, 'profile'), USABLE) });
  }
  const warm = pairs.slice(WARM_UPS);
  const extraMs = ({ appMs, emptyMs }) => appMs - emptyMs;
  report(`An empty Electron window, median of ${LAUNCHES}`, medianOf(warm.map(({ emptyMs }) => emptyMs)), 'ms');
  report('Launch to a usable editor, more than that', medianOf(warm.map(extraMs)), 'ms', { atMost: 2000 });
  report('The same with a new profile, once', extraMs(pairs[0]), 'ms');
});
