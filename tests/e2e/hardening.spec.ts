import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './app';

test('keeps the page sandboxed, offline and to its own requests', async ({ blankApp: app }) => {
  const { page } = app;
  expect(page.url()).toBe('app://camelback/index.html');
  expect(await page.evaluate(() => [typeof require, typeof process, Object.keys(window.camelback).sort()])).toEqual([
    'undefined',
    'undefined',
    ['adoptDroppedFile', 'onEvent', 'request'],
  ]);

  const request = (name, payload) => page.evaluate((args) => window.camelback.request(...args), [name, payload]);
  expect(await request('constructor', null)).toEqual({ ok: false, message: 'there is no such request' });
  expect(await request('open', { token: 7 })).toEqual({ ok: false, message: 'the open request is malformed' });
  expect(await request('open', { token: app.path('mine.coaster') })).toEqual({
    ok: false,
    message: 'that file was not chosen in this window',
  });
  expect(await request('ride', { design: { format: 'camelback' }, row: null })).toMatchObject({ ok: false });
  expect(await page.evaluate(() => window.camelback.adoptDroppedFile(new File([], 'mine.coaster')))).toMatchObject({
    ok: false,
  });
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

  const statusOf = (url) => app.electron.evaluate(async ({ net }, address) => (await net.fetch(address)).status, url);
  expect(await statusOf('app://camelback/index.html')).toBe(200);
  expect(await statusOf('app://camelback/..%2Fmain/index.js')).toBe(404);

  let visits = 0;
  const server = createServer((_, response) => response.end(`${++visits}`)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;
  try {
    expect(
      await page.evaluate(
        (url) =>
          fetch(url, { mode: 'no-cors' }).then(
            () => 'fetched',
            () => 'refused',
          ),
        address,
      ),
    ).toBe('refused');
    expect(await page.evaluate((url) => window.open(url), address)).toBeNull();
    const wasRefused = await app.electron.evaluate(({ BrowserWindow }, url) => {
      const [{ webContents }] = BrowserWindow.getAllWindows();
      const navigation = new Promise((resolve) =>
        webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
      );
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
      return navigation;
    }, address);
    expect(wasRefused).toBe(true);
    expect(visits).toBe(0);
  } finally {
    server.close();
  }
});
