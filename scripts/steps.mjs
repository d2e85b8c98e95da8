// The steps that the npm scripts share.
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { HAS_DISPLAY, ROOT, run, tool } from './setup/shell.mjs';
import { ensureSystemPackages, VIRTUAL_DISPLAY_PACKAGES } from './setup/systemPackages.mjs';

const VIRTUAL_DISPLAY = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'];

export const CLI = join(ROOT, 'out', 'cli', 'camelback.js');

export function buildCli() {
  run([...tool('vite'), 'build', '--config', 'vite.cli.config.ts', '--logLevel', 'warn']);
  chmodSync(CLI, 0o755);
}

export function buildApp() {
  run([...tool('electron-vite'), 'build', '--logLevel', 'warn']);
}

export function buildWeb() {
  run([...tool('vite'), 'build', '--config', 'vite.web.config.ts', '--logLevel', 'warn']);
}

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
