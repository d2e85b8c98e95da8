// The steps that the npm scripts share.
import { HAS_DISPLAY, run, tool } from './setup/shell.mjs';
import { ensureSystemPackages, VIRTUAL_DISPLAY_PACKAGES } from './setup/systemPackages.mjs';

export { buildApp, buildCli } from './builds.mjs';

const VIRTUAL_DISPLAY = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'];

/**
 * Runs Playwright on the built app, on a virtual display if there is no real one.
 * @param {import('./setup/electron.mjs').Electron} electron
 * @param {string[]} options
 */
export function drive({ executable }, options = []) {
  if (!HAS_DISPLAY) ensureSystemPackages(VIRTUAL_DISPLAY_PACKAGES);
  const playwright = [...tool('@playwright/test', 'playwright'), 'test', ...options];
  const env = { ...process.env, CAMELBACK_ELECTRON: executable };
  run(HAS_DISPLAY ? playwright : [...VIRTUAL_DISPLAY, ...playwright], { env });
}
