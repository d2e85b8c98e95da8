// Keys are written as Electron's accelerators are: "CmdOrCtrl+Shift+S".
import { IS_IN_BROWSER } from '../edition';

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

/** Browsers keep these for their windows and tabs, so there they are pressed with Alt as well. */
const KEPT_BY_BROWSERS = /^CmdOrCtrl\+(Alt\+)?(N|[1-9])$/;

/** From keys as declared to keys as pressed, and back: it swaps the two, which leaves the browser its own. */
function swapForBrowser(keys: string): string {
  return IS_IN_BROWSER ? keys.replace(KEPT_BY_BROWSERS, (_, alt, key) => `CmdOrCtrl+${alt ? '' : 'Alt+'}${key}`) : keys;
}

export function keysOf(event: KeyboardEvent): string {
  // Digits go by their place, since some layouts need Shift for them and a keypad sends arrows.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  // On a Mac, Option turns a letter into another character.
  const letter = IS_MAC && event.altKey ? /^Key([A-Z])$/.exec(event.code)?.[1] : undefined;
  const key = digit ?? letter ?? KEY_NAMES[event.key] ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
  const isSymbol = key === 'Plus' || (key.length === 1 && !/[A-Z]/.test(key));
  const modifiers = [
    (IS_MAC ? event.metaKey : event.ctrlKey) && 'CmdOrCtrl',
    event.altKey && 'Alt',
    event.shiftKey && !isSymbol && 'Shift',
  ];
  return swapForBrowser([...modifiers.filter(Boolean), key].join('+'));
}

export const shownKeys = (keys: string): string[] =>
  swapForBrowser(keys)
    .split('+')
    .map((key) => SHOWN_NAMES[key] ?? key);

/** What such a key is called on a US keyboard. */
export const keyAt = (code: string): string => KEY_NAMES[code] ?? code.replace(/^Key/, '');
