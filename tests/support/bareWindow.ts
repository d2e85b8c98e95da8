import { vi } from 'vitest';

function storage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}

class BareElement extends EventTarget {
  style = {};
  dataset = {};
  getContext = () => null;
  setAttribute() {}
  /** A file picker is cancelled. */
  click = () => this.dispatchEvent(new Event('cancel'));
}

/** Just enough of a browser for the stores and commands to run in, with nothing drawn. */
export function stubBareWindow(host) {
  const globals = {
    camelback: host,
    localStorage: storage(),
    sessionStorage: storage(),
    document: Object.assign(new BareElement(), {
      documentElement: new BareElement(),
      createElement: () => new BareElement(),
      querySelector: () => null,
    }),
    performance,
    navigator: { platform: 'Linux', userAgent: '' },
    HTMLInputElement: class {},
    matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
    requestAnimationFrame: () => 0,
    cancelAnimationFrame: () => undefined,
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.stubGlobal('window', Object.assign(new EventTarget(), globals));
}
