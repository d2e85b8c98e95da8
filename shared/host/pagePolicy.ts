/** The content security policy of both editions: nothing from another origin, and no `eval`. */
export const PAGE_POLICY = [
  "default-src 'self'",
  // Rapier and the AAC encoder are WebAssembly, and the encoder starts its worker from text that it holds.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  // Dialogs and resizable panes add style elements as they run.
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-src 'none'",
].join('; ');
