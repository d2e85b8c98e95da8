// Keys are written as Electron's accelerators are: "CmdOrCtrl+Shift+S".

const IS_MAC = navigator.platform.startsWith('Mac');

const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  '+': 'Plus',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
};
const SHOWN_NAMES: Record<string, string> = {
  CmdOrCtrl: IS_MAC ? '⌘' : 'Ctrl',
  Alt: IS_MAC ? '⌥' : 'Alt',
  Up: '↑',
  Down: '↓',
  Left: '←',
  Right: '→',
  Escape: 'Esc',
  Plus: '+',
};

export function keysOf(event: KeyboardEvent): string {
  // Digits go by their place, since some layouts need Shift for them and a keypad sends arrows.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const key = digit ?? KEY_NAMES[event.key] ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
  const isSymbol = key === 'Plus' || (key.length === 1 && !/[A-Z]/.test(key));
  const modifiers = [
    (IS_MAC ? event.metaKey : event.ctrlKey) && 'CmdOrCtrl',
    event.altKey && 'Alt',
    event.shiftKey && !isSymbol && 'Shift',
  ];
  return [...modifiers.filter(Boolean), key].join('+');
}

export const shownKeys = (keys: string): string[] => keys.split('+').map((key) => SHOWN_NAMES[key] ?? key);
