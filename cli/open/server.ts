// Serves the browser edition to this machine alone. All that it will ever send is read into memory before it
// listens, so no request leads to the disk, whatever its path.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, relative, sep } from 'node:path';
import { InputError, messageOf } from '../../shared/core';
import { HANDOVER, PAGE_POLICY } from '../../shared/host';

export interface HandedFile {
  name: string;
  bytes: Uint8Array;
}

interface Resource {
  body: Uint8Array;
  headers: Record<string, string>;
}

const LOOPBACK = '127.0.0.1';
/** A browser keeps autosaves and preferences by port, so the same one is tried first every time. */
const USUAL_PORTS = [7350, 7351, 7352, 7353, 0];
/** Any other name is another site's, which has been pointed at this machine to get round the browser's checks. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

const ALWAYS_SENT = {
  'Content-Security-Policy': `${PAGE_POLICY}; frame-ancestors 'none'`,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

function ownFiles(folder: string): Map<string, Resource> {
  if (!existsSync(join(folder, 'index.html')))
    throw new InputError(`${folder}: the browser edition is missing. "npm run build" makes it`);
  const resources = new Map<string, Resource>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const type = CONTENT_TYPES[extname(entry.name)];
    if (!entry.isFile() || !type) continue;
    const file = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, file).replaceAll(sep, '/')}`;
    // An asset is named by its content. Cached, it lets an open page start new workers after the server has stopped.
    const caching = path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache';
    resources.set(path, { body: readFileSync(file), headers: { 'Content-Type': type, 'Cache-Control': caching } });
  }
  return resources;
}

/** Under a key that other users of the machine cannot guess. Returns the query that tells the page of it. */
function handOver(resources: Map<string, Resource>, { name, bytes }: HandedFile): string {
  const key = randomBytes(16).toString('hex');
  const headers = {
    'Content-Type': 'application/octet-stream',
    'Cache-Control': 'no-store',
    [HANDOVER.nameHeader]: encodeURIComponent(name),
  };
  resources.set(`/${HANDOVER.pathOf(key)}`, { body: bytes, headers });
  return `?${HANDOVER.parameter}=${key}`;
}

function answer(resources: Map<string, Resource>, request: IncomingMessage, response: ServerResponse): void {
  const refuse = (status: number, headers = {}): void => {
    response.writeHead(status, { ...ALWAYS_SENT, ...headers, 'Content-Type': 'text/plain' }).end(STATUS_CODES[status]);
  };
  const [path] = (request.url ?? '').split('?');
  const resource = resources.get(path === '/' ? '/index.html' : path);
  if (!OWN_HOST.test(request.headers.host ?? '')) refuse(403);
  else if (request.method !== 'GET' && request.method !== 'HEAD') refuse(405, { Allow: 'GET, HEAD' });
  else if (!resource) refuse(404);
  else {
    const { body, headers } = resource;
    response.writeHead(200, { ...ALWAYS_SENT, ...headers, 'Content-Length': body.length }).end(body);
  }
}

async function listen(server: Server, [port, ...others]: number[]): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    if (others.length > 0) return listen(server, others);
    const { code = '' } = error as NodeJS.ErrnoException;
    const cause = { EADDRINUSE: 'another program is using it', EACCES: 'permission was denied' }[code];
    throw new InputError(`port ${port}: ${cause ?? messageOf(error)}. Choose another with --port`);
  }
}

export async function serveBrowserEdition(
  folder: string,
  file: HandedFile | null,
  port?: number,
): Promise<{ server: Server; address: string }> {
  const resources = ownFiles(folder);
  const query = file ? handOver(resources, file) : '';
  const server = createServer((request, response) => answer(resources, request, response));
  await listen(server, port === undefined ? USUAL_PORTS : [port]);
  return { server, address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${query}` };
}
