// What the browser edition's page, its build and the server of `camelback open` agree on.

/** Nothing from another origin, and no `eval`. Dialogs and panes add style elements, and Rapier is WebAssembly. */
export const BROWSER_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-src 'none'",
].join('; ');

/** The page's address may carry a key to one file that its server holds for it. */
export const HANDOVER = {
  parameter: 'open',
  keyPattern: /^[\da-f]{32}$/,
  pathOf: (key: string): string => `handover/${key}`,
  /** Its value is percent-encoded. */
  nameHeader: 'Camelback-File-Name',
};
