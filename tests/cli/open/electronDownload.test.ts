// Electron's real installer, against a mirror and a proxy on this machine.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { downloadAdvice, downloadElectron, downloadedTo } from '../../../cli/open/electronDownload.mjs';

const ARCHIVE = zipSync({ electron: randomBytes(12e6) }, { level: 0 });
const output = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
let folder = '';
let electron = '';

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'download-'));
  electron = join(folder, 'electron');
  cpSync('node_modules/electron/install.js', join(electron, 'install.js'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(electron, 'package.json'), '{ "version": "45.0.0" }');
  const sums = { [`electron-v45.0.0-linux-${process.arch}.zip`]: createHash('sha256').update(ARCHIVE).digest('hex') };
  writeFileSync(join(electron, 'checksums.json'), JSON.stringify(sums));
  for (const name of Object.keys(process.env).filter((it) => /proxy|electron/i.test(it))) vi.stubEnv(name, undefined);
  mkdirSync(join(folder, 'tmp'));
  vi.stubEnv('TMPDIR', join(folder, 'tmp'));
  vi.stubEnv('electron_config_cache', join(folder, 'cache'));
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

async function listen() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, host: `127.0.0.1:${server.address().port}` };
}

/** Starts a download, and returns once the mirror has been asked. */
async function askMirror() {
  const { server, host } = await listen();
  vi.stubEnv('ELECTRON_MIRROR', `http://${host}/`);
  const failure = downloadElectron(electron);
  const [, response] = await once(server, 'request');
  return { failure, response };
}

async function untilStored(bytes) {
  const tmp = join(folder, 'tmp');
  const zips = () => readdirSync(tmp, { recursive: true }).filter((name) => name.endsWith('.zip'));
  // `vi.waitFor` would move the fake clock.
  while (!zips().some((name) => statSync(join(tmp, name)).size === bytes))
    await new Promise((wake) => setTimeout(wake, 10));
}

describe.runIf(process.platform === 'linux')('downloading Electron', () => {
  it('waits for a slow download as long as it moves, and shows how far it has got', async () => {
    const { failure, response } = await askMirror();
    // 24 pieces, 25 s apart, take ten minutes.
    for (let bytes = 5e5; bytes <= 12e6; bytes += 5e5) {
      response.write(ARCHIVE.subarray(bytes - 5e5, bytes));
      await untilStored(bytes);
      vi.advanceTimersByTime(25_000);
    }
    response.end(ARCHIVE.subarray(12e6));
    expect(await failure).toBeNull();
    expect(statSync(downloadedTo(electron)).size).toBe(12e6);
    expect(output.mock.calls.join()).toMatch(/\b10 MB/);
  });

  it('gives up on one that has stopped, and leaves nothing behind', async () => {
    const { failure, response } = await askMirror();
    response.write(ARCHIVE.subarray(0, 1000));
    await untilStored(1000);
    vi.advanceTimersByTime(31_000);
    expect(await failure).toBe('nothing came for 30 s');
    expect(readdirSync(join(folder, 'tmp'))).toEqual([]);
  });

  it('passes on a refusal with no wait', async () => {
    const { failure, response } = await askMirror();
    response.writeHead(403).end();
    expect(await failure).toContain('403');
  });

  it.each([
    ['HTTPS_PROXY', 'http://'],
    ['https_proxy', ''],
    ['npm_config_https_proxy', 'http://'],
  ])('goes through the proxy in %s', async (name, scheme) => {
    const [mirror, proxy] = [await listen(), await listen()];
    const tunnels = [];
    proxy.server.on('connect', ({ url }, socket) => {
      tunnels.push(url);
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
    vi.stubEnv('ELECTRON_MIRROR', `https://${mirror.host}/`);
    vi.stubEnv(name, `${scheme}${proxy.host}`);
    expect(await downloadElectron(electron)).not.toBeNull();
    expect(tunnels).toEqual([mirror.host]);
  });
});

it('advises in the words of the system’s shell', () => {
  expect(downloadAdvice('win32')).toContain('$env:HTTPS_PROXY = "');
  expect(downloadAdvice('darwin')).toContain('export HTTPS_PROXY=');
});
