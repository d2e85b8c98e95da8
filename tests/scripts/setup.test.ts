import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { installStamp } from '../../scripts/setup/dependencies.mjs';
import { checkNodeVersion } from '../../scripts/setup/nodeVersion.mjs';
import { CHROMIUM, FIREFOX, findProgram } from '../../scripts/setup/testPrograms.mjs';

describe('the version of Node', () => {
  it.each(['18.20.4', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])('is refused by name if it is %s', (version) => {
    expect(() => checkNodeVersion(version)).toThrow(`Node ${version}. It needs Node 22.12 or later`);
  });

  it.each(['20.19.0', '22.12.0', '24.0.0'])('may be %s', (version) => {
    expect(() => checkNodeVersion(version)).not.toThrow();
  });

  it('is declared as the bundler declares it', () => {
    const enginesIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).engines;
    expect(enginesIn('.')).toEqual(enginesIn('node_modules/rolldown'));
  });

  it('calls for a new install when it changes, as does the system', () => {
    const node = { version: 'v22.11.0', platform: 'darwin', arch: 'x64' };
    const changes = [{}, {}, { version: 'v22.12.0' }, { platform: 'linux' }, { arch: 'arm64' }];
    expect(new Set(changes.map((change) => installStamp({ ...node, ...change }))).size).toBe(4);
  });
});

describe('finding a browser', () => {
  const mac = { platform: 'darwin', env: { PATH: '/usr/bin', HOME: '/Users/me' } };
  const folders = { ProgramFiles: 'C:\\Program Files', 'ProgramFiles(x86)': 'C:\\Program Files (x86)' };
  const windows = { platform: 'win32', env: { ...folders, PATH: 'C:\\a;D:\\b', LOCALAPPDATA: 'C:\\Local' } };

  it.each([
    ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome', CHROMIUM, mac],
    ['/Users/me/Applications/Firefox.app/Contents/MacOS/firefox', FIREFOX, mac],
    ['C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe', CHROMIUM, windows],
    ['C:\\Local\\Google\\Chrome\\Application\\chrome.exe', CHROMIUM, windows],
    ['C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe', CHROMIUM, windows],
    ['C:\\Program Files\\Mozilla Firefox\\firefox.exe', FIREFOX, windows],
    ['D:\\b\\firefox.exe', FIREFOX, windows],
    ['/usr/bin/firefox-esr', FIREFOX, { platform: 'linux', env: { PATH: '/bin:/usr/bin' } }],
  ])('finds %s', (installed, browser, system) => {
    expect(findProgram(browser, system, (path) => path === installed)).toBe(installed);
  });

  it('takes the one that is named first', () => {
    expect(findProgram(FIREFOX, { ...mac, env: { CAMELBACK_FIREFOX: '/mine' } }, () => true)).toBe('/mine');
  });
});

it('checks out LF, and a fixture’s own bytes, where Git is set to write CRLF', () => {
  const folder = mkdtempSync(join(tmpdir(), 'checkout-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const files = { 'source.ts': 'a\nb\n', 'tests/fixtures/unix.csv': 'a\nb\n', 'tests/fixtures/dos.csv': 'a\r\nb\r\n' };
  mkdirSync(join(folder, 'tests/fixtures'), { recursive: true });
  cpSync('.gitattributes', join(folder, '.gitattributes'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  // Under a Git hook, these would point at the project's own repository.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')));
  for (const args of [['init'], ['add', '.'], ['checkout-index', '--all', '--prefix=copy/']])
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: folder, env, stdio: 'pipe' });
  for (const [name, text] of Object.entries(files)) expect(readFileSync(join(folder, 'copy', name), 'utf8')).toBe(text);
});
