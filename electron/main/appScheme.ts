// The page is served from a scheme of its own, confined to the app's folder, and never from file://.
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { protocol } from 'electron';
import { PAGE_POLICY } from '../../shared/host';

export const SCHEME = 'app';
const HOST = 'camelback';
export const PAGE_URL = `${SCHEME}://${HOST}/index.html`;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

export function isAppUrl(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const parsed = new URL(url);
  return parsed.protocol === `${SCHEME}:` && parsed.host === HOST;
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function serveAppFrom(folder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const path = join(folder, new URL(url).pathname);
    const contentType = CONTENT_TYPES[extname(path)];
    const isServed = isAppUrl(url) && contentType && path.startsWith(folder + sep);
    const body = isServed ? await readFile(path).catch(() => null) : null;
    if (!body) return new Response(null, { status: 404 });
    const headers = { 'Content-Type': contentType, 'Content-Security-Policy': PAGE_POLICY };
    return new Response(new Uint8Array(body), { headers });
  });
}
