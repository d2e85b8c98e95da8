import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { runDesktopApp } from '../../../cli/open/desktopApp';

const folder = mkdtempSync(join(tmpdir(), 'desktop-'));
vi.spyOn(process.stderr, 'write').mockReturnValue(true);
vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '');
afterAll(() => rmSync(folder, { recursive: true }));

/** An app whose Electron package has this script to fetch the real thing. */
function appWith(installScript) {
  const app = mkdtempSync(join(folder, 'app-'));
  const electron = join(app, 'node_modules/electron');
  mkdirSync(electron, { recursive: true });
  writeFileSync(join(electron, 'package.json'), '{}');
  writeFileSync(join(electron, 'install.js'), installScript);
  return { app, electron };
}

const fetching = (shellScript) => `
  const { mkdirSync, writeFileSync } = require('node:fs');
  mkdirSync(__dirname + '/dist');
  writeFileSync(__dirname + '/dist/electron', ${JSON.stringify(`#!/bin/sh\n${shellScript}`)}, { mode: 0o755 });
  writeFileSync(__dirname + '/path.txt', 'electron');`;

describe.runIf(process.platform === 'linux')('starting the desktop app', () => {
  it('fetches Electron on the first start only, and gives it the app and the file', async () => {
    const { app, electron } = appWith(fetching('printf "%s\\n" "$@" > "$0.arguments"'));
    expect(await runDesktopApp(app, '/my rides/a.coaster')).toBeNull();
    const given = readFileSync(join(electron, 'dist/electron.arguments'), 'utf8');
    expect(given.trim().split('\n').slice(-2)).toEqual([app, '/my rides/a.coaster']);

    writeFileSync(join(electron, 'install.js'), `require('node:fs').writeFileSync(__dirname + '/again', '')`);
    expect(await runDesktopApp(app, undefined)).toBeNull();
    expect(existsSync(join(electron, 'again'))).toBe(false);
  });

  it('says why it could not, so that the browser edition takes over', async () => {
    expect(await runDesktopApp(appWith('process.exit(1)').app, undefined)).toContain('could not be downloaded');
    expect(await runDesktopApp(appWith(fetching('exit 127')).app, undefined)).toContain('with status 127');
  });
});
