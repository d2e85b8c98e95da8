// Prints a report in a hidden window that runs no script, has no preload and can load nothing but the report.
import { randomUUID } from 'node:crypto';
import { BrowserWindow, type Session, session } from 'electron';
import { SCHEME } from './appScheme';
import { confine } from './security';

const pagesByUrl = new Map<string, string>();

/** Held in memory, and apart from the app's own session, so that neither can reach the other's pages. */
function printingSession(): Session {
  const printing = session.fromPartition('printing', { cache: false });
  if (!printing.protocol.isProtocolHandled(SCHEME)) {
    confine(printing, (url) => pagesByUrl.has(url));
    const headers = { 'Content-Type': 'text/html; charset=utf-8' };
    printing.protocol.handle(SCHEME, ({ url }) => new Response(pagesByUrl.get(url), { headers }));
  }
  return printing;
}

export async function printPdf(html: string): Promise<Uint8Array> {
  const url = `${SCHEME}://report/${randomUUID()}`;
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printingSession(), sandbox: true, javascript: false, spellcheck: false },
  });
  pagesByUrl.set(url, html);
  try {
    await window.loadURL(url);
    return await window.webContents.printToPDF({ preferCSSPageSize: true, printBackground: true });
  } finally {
    pagesByUrl.delete(url);
    window.destroy();
  }
}
