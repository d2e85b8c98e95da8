/** The content security policy that both editions start from: nothing from another origin, and no `eval`. */
export const PAGE_POLICY = [
  "default-src 'self'",
  // Dialogs and resizable panes add style elements as they run.
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-src 'none'",
].join('; ');

/** The browser edition loads Rapier, which is WebAssembly, under its page's policy. */
export const BROWSER_SECURITY_POLICY = `${PAGE_POLICY}; script-src 'self' 'wasm-unsafe-eval'`;
