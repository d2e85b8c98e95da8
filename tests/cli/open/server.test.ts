import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, it } from 'vitest';
import { serveBrowserEdition } from '../../../cli/open/server';

const folder = mkdtempSync(join(tmpdir(), 'server-'));
const web = join(folder, 'web');
mkdirSync(join(web, 'assets'), { recursive: true });
writeFileSync(join(web, 'index.html'), 'the page');
writeFileSync(join(web, 'assets/app.js'), 'the script');
writeFileSync(join(web, '.source-hash'), 'private');
writeFileSync(join(folder, 'diary.txt'), 'private');
symlinkSync(join(folder, 'diary.txt'), join(web, 'link.txt'));

const handed = { name: 'Größe 1.coaster', bytes: Buffer.from('the design') };
const { server, address } = await serveBrowserEdition(web, handed, 0);
const { port } = server.address();

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Unlike `fetch`, this sends the path and the Host header as they are given. */
const ask = (path, options = {}) =>
  new Promise((resolve, reject) => {
    const read = async (reply) =>
      resolve({ status: reply.statusCode, headers: reply.headers, body: await text(reply) });
    request({ host: '127.0.0.1', port, path, agent: false, ...options }, read)
      .on('error', reject)
      .end();
  });

describe('the server of the browser edition', () => {
  it('listens to this machine alone', () => {
    expect(server.address().address).toBe('127.0.0.1');
  });

  it('serves its own files, which no other site may frame or load', async () => {
    expect(await ask('/?anything')).toMatchObject({ status: 200, body: 'the page' });
    expect(await ask('/', { method: 'HEAD' })).toMatchObject({ status: 200, body: '' });
    const { body, headers } = await ask('/assets/app.js', { headers: { Host: `localhost:${port}` } });
    expect(body).toBe('the script');
    expect(headers['content-type']).toContain('text/javascript');
    expect(headers['content-security-policy']).toContain("frame-ancestors 'none'");
    expect(headers['cross-origin-resource-policy']).toBe('same-origin');
  });

  it('gives the named file only for the key in its address', async () => {
    const { body, headers } = await ask(`/handover/${new URL(address).searchParams.get('open')}`);
    expect(body).toBe('the design');
    expect(decodeURIComponent(headers['camelback-file-name'])).toBe(handed.name);
    expect((await ask(`/handover/${'0'.repeat(32)}`)).status).toBe(404);
  });

  it.each([
    '/../diary.txt',
    '/assets/../../diary.txt',
    '/%2e%2e/diary.txt',
    '/..%2fdiary.txt',
    '/..\\diary.txt',
    `/${join(folder, 'diary.txt')}`,
    '/link.txt',
    '/.source-hash',
    '/assets/',
    '/index.html%00',
    '/%',
  ])('has nothing at %s', async (path) => {
    expect(await ask(path)).toMatchObject({ status: 404, body: 'Not Found' });
  });

  it.each(['other.example', '127.0.0.1.other.example', 'localhost:80@other.example'])(
    'refuses a request that names the host %s',
    async (Host) => {
      expect(await ask('/', { headers: { Host } })).toMatchObject({ status: 403, body: 'Forbidden' });
    },
  );

  it.each(['POST', 'PUT', 'DELETE', 'OPTIONS', 'TRACE'])('refuses %s', async (method) => {
    expect(await ask('/', { method })).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
  });

  it('says when its port is taken or its files are missing', async () => {
    await expect(serveBrowserEdition(web, null, port)).rejects.toThrow(`port ${port}: another program is using it`);
    await expect(serveBrowserEdition(folder, null, 0)).rejects.toThrow('the browser edition is missing');
  });
});
