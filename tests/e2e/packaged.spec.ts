import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import { expect, ROOT, SWITCHES, test } from './app';

const EXECUTABLES = { linux: 'camelback', win32: 'Camelback.exe', darwin: 'Camelback.app/Contents/MacOS/Camelback' };

async function debuggerAddress(child) {
  for await (const line of createInterface(child.stderr)) {
    const address = /ws:\/\/\S+/.exec(line)?.[0];
    if (address) return address;
  }
  throw new Error('The packaged app exited before it opened a window');
}

// Its fuses turn off the Node inspector that Playwright's launcher needs, so the page is reached through Chromium.
test('the packaged app starts outside the checkout and rides its coaster', async ({ folder }) => {
  const unpacked = readdirSync(join(ROOT, 'release')).find((name) => /unpacked$|^mac/.test(name));
  cpSync(join(ROOT, 'release', unpacked), join(folder, 'app'), { recursive: true, verbatimSymlinks: true });
  const args = [...SWITCHES, `--user-data-dir=${join(folder, 'profile')}`, '--remote-debugging-port=0'];
  const child = spawn(join(folder, 'app', EXECUTABLES[process.platform]), args, {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  try {
    const address = await debuggerAddress(child);
    child.stderr.resume();
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await expect(page.getByText('Completes the circuit')).toBeVisible();
    await expect(page.locator('.stage canvas')).toBeVisible();
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
});
