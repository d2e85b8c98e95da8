import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createDesign } from '../../shared/design/document/design';
import { writeDesign } from '../../shared/formats/coaster/coasterFile';
import { routesFor } from '../../shared/host/requests/routes';
import { expect, ROOT, test } from './app';

/** No request takes any of these. */
const BAD_PAYLOADS = [undefined, 7, Number.NaN, 'text', [7], {}, { design: 7, token: 7, id: 7, fileName: 7 }];

/** Stands for the whole network, and counts every connection and datagram that reaches it. */
async function startOutside() {
  const web = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  const datagrams = createSocket('udp4').bind(0, '127.0.0.1');
  await Promise.all([once(web, 'listening'), once(datagrams, 'listening')]);
  const contacts = [];
  web.on('connection', () => contacts.push('connection')).unref();
  datagrams.on('message', () => contacts.push('datagram')).unref();
  const host = `127.0.0.1:${web.address().port}`;
  return { contacts, host, url: `http://${host}/`, udpHost: `127.0.0.1:${datagrams.address().port}` };
}

async function isSandboxed({ page, inMain }) {
  expect(page.url()).toBe('app://camelback/index.html');
  expect(await page.evaluate(() => [typeof require, typeof process, Object.keys(window.camelback).sort()])).toEqual([
    'undefined',
    'undefined',
    ['adoptDroppedFile', 'onEvent', 'request'],
  ]);
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

  const statusOf = (url) => inMain(async ({ net }, address) => (await net.fetch(address)).status, url);
  expect(await statusOf('app://camelback/index.html')).toBe(200);
  expect(await statusOf('app://camelback/..%2Fmain/index.js')).toBe(404);
}

async function checksEveryMessage({ page, path }) {
  const request = (name, payload) => page.evaluate((args) => window.camelback.request(...args), [name, payload]);
  const sent = Object.keys(routesFor({ windowHandlers: {} })).flatMap((name) =>
    BAD_PAYLOADS.map((payload) => [name, payload]),
  );
  const replies = await page.evaluate((all) => Promise.all(all.map((args) => window.camelback.request(...args))), sent);
  expect(replies).toEqual(sent.map(([name]) => ({ ok: false, message: `the ${name} request is malformed` })));

  for (const name of ['constructor', '__proto__', 'write', 7, null])
    expect(await request(name, null)).toEqual({ ok: false, message: 'there is no such request' });
  const notChosen = { ok: false, message: 'that file was not chosen in this window' };
  expect(await request('open', { token: path('blank.coaster') })).toEqual(notChosen);
  const file = { token: path('blank.coaster'), name: 'blank.coaster', fingerprint: null };
  expect(await request('save', { design: createDesign('Other'), file, asCopy: false })).toEqual(notChosen);
  expect(await request('ride', { design: { format: 'camelback' }, row: null })).toMatchObject({ ok: false });
  const adopted = await page.evaluate(() => window.camelback.adoptDroppedFile(new File([], 'mine.coaster')));
  expect(adopted).toMatchObject({ ok: false });

  await request('discardRecovery', { id: '../../blank' });
  expect(JSON.parse(readFileSync(path('blank.coaster'), 'utf8')).name).toBe('Blank');
}

async function ignoresOtherPages({ electron }) {
  const askFromElsewhere = async ({ BrowserWindow }, preload) => {
    const other = new BrowserWindow({ show: false, webPreferences: { preload, partition: 'other' } });
    await other.loadURL('data:text/html,');
    const reply = await other.webContents.executeJavaScript('camelback.request("recentFiles", null)');
    other.destroy();
    return reply;
  };
  const reply = await electron.evaluate(askFromElsewhere, join(ROOT, 'out/preload/index.cjs'));
  expect(reply).toEqual({ ok: false, message: 'the request did not come from the app' });
}

async function connectsToNothing({ page, inMain }, outside) {
  const outcomes = await page.evaluate(async ({ url, host, udpHost }) => {
    const firstOf = (target, ...types) =>
      new Promise((resolve) => types.map((type) => target.addEventListener(type, () => resolve(type))));
    const add = (tag, properties) => document.head.appendChild(Object.assign(document.createElement(tag), properties));
    // The content security policy covers neither of these two.
    add('link', { rel: 'preconnect', href: url });
    const turn = { urls: `turn:${host}?transport=tcp`, username: 'user', credential: 'word' };
    const call = new RTCPeerConnection({ iceServers: [{ urls: `stun:${udpHost}` }, turn] });
    call.createDataChannel('');
    await call.setLocalDescription();
    while (call.iceGatheringState !== 'complete') await firstOf(call, 'icegatheringstatechange');
    return Promise.all([
      fetch(url, { mode: 'no-cors' }).catch(() => 'error'),
      firstOf(add('img', { src: url }), 'load', 'error'),
      firstOf(add('script', { src: url }), 'load', 'error'),
      firstOf(new WebSocket(`ws://${host}/`), 'open', 'error'),
    ]);
  }, outside);
  expect(outcomes).toEqual(['error', 'error', 'error', 'error']);

  // A session with no filter, as Chromium's own services have.
  const fetchUnfiltered = ({ session }, url) => session.fromPartition('other').fetch(url).then(String, String);
  expect(await inMain(fetchUnfiltered, outside.url)).toContain('ERR_NAME_NOT_RESOLVED');
}

async function staysOnItsPage({ page, electron }, { url }) {
  expect(await page.evaluate((address) => window.open(address), url)).toBeNull();
  const navigate = ({ BrowserWindow }, address) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    void webContents.executeJavaScript(`location.href = ${JSON.stringify(address)}`);
    return new Promise((resolve) => webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)));
  };
  for (const address of [url, 'app://camelback/other.html'])
    expect(await electron.evaluate(navigate, address)).toBe(true);
}

/** Every address that Chromium's network service was asked for, by the page or by Chromium itself. */
async function requestedUrls(app, logPath) {
  const exited = once(app.child, 'exit');
  await app.inMain((electron) => void setTimeout(() => electron.app.quit()));
  await exited;
  const { events } = JSON.parse(readFileSync(logPath, 'utf8'));
  return new Set(events.flatMap(({ params }) => (params?.method && params.url ? [params.url] : [])));
}

test('keeps the page sandboxed, offline and to its own requests', async ({ folder, launch }) => {
  const outside = await startOutside();
  const [logPath, designPath] = [join(folder, 'network.json'), join(folder, 'blank.coaster')];
  writeFileSync(designPath, writeDesign(createDesign('Blank')));
  // Were the app not to set a rule of its own, this one would send all of its traffic to the test's server.
  const app = await launch(`--host-resolver-rules=MAP * ${outside.host}`, `--log-net-log=${logPath}`, designPath);
  await expect.poll(app.title).toBe('blank.coaster – Camelback');
  // Typing is what would call for a spelling dictionary.
  await app.field('Coaster name').pressSequentially('Mispelt wurds ');
  await app.press('Escape');

  const parts = { page: app.page, electron: app.electron, path: app.path, inMain: app.inMain.bind(app) };
  const { url, host, udpHost } = outside;
  for (const step of [isSandboxed, checksEveryMessage, connectsToNothing, ignoresOtherPages, staysOnItsPage])
    await test.step(step.name, () => step(parts, { url, host, udpHost }));

  expect(await requestedUrls(app, logPath)).toEqual(new Set([url]));
  expect(outside.contacts).toEqual([]);
});
