// Ends the app's processes from outside, as a crash would.
import { readFileSync } from 'node:fs';
import { chromium, expect } from '@playwright/test';

export const rendererPid = (app) =>
  app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.getOSProcessId());

/** Playwright gives up on a page once it has crashed, so the one that replaces it needs a connection of its own. */
async function followReload(app, oldPid) {
  const hasReloaded = ({ BrowserWindow }, pid) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    return ![0, pid].includes(webContents.getOSProcessId()) && !webContents.isCrashed() && !webContents.isLoading();
  };
  await expect.poll(() => app.inMain(hasReloaded, oldPid)).toBe(true);
  const [port] = readFileSync(app.path('profile/DevToolsActivePort'), 'utf8').split('\n');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  [app.page] = browser.contexts()[0].pages();
  app.page.on('pageerror', (error) => app.pageErrors.push(error.message));
}

export async function killRenderer(app, pid) {
  process.kill(pid, 'SIGKILL');
  await followReload(app, pid);
}

/** Each of the next `count` times that a worker is given the job, its thread is ended with the job in hand. */
export function killWorkersOn(app, jobName, count) {
  const arm = (_electron, [name, total]) => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
    globalThis.workerKills ??= { post: prototype.postMessage };
    const kills = Object.assign(globalThis.workerKills, { left: total });
    prototype.postMessage = function (job) {
      if (job.name !== name || kills.left === 0) return kills.post.call(this, job);
      kills.left--;
      void this.terminate();
    };
  };
  return app.inMain(arm, [jobName, count]);
}

export const workerKillsLeft = (app) => app.inMain(() => globalThis.workerKills.left);
