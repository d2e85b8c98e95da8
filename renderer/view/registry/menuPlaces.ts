import type { Command } from './command';

/** Each menu's places, from the top down. An ampersand marks the letter that opens a native menu. */
export const MENU_BAR = {
  '&File': ['file.open', 'file.save', 'file.tracks', 'file.export', 'file.quit'],
  '&Edit': ['edit'],
  '&Track': ['track.add', 'track.circuit', 'track.shape', 'track.curves', 'track.coasters', 'track.options'],
  '&Site': ['site'],
  '&View': ['view.modes', 'view.camera', 'view.preferences'],
  '&Ride': ['ride'],
  '&Charts': ['charts'],
  'Revie&w': ['review.findings', 'review.studies', 'review.export'],
  'E&xplore': ['explore'],
  'Rec&ording': ['recording'],
  '&Help': ['help'],
} as const;

/** A line separates one place from the next. Within a place, entries follow the order of the features. */
export type MenuPlace = (typeof MENU_BAR)[keyof typeof MENU_BAR][number];

export interface Submenu {
  label: string;
  /** The ids of commands or, for a list that changes, a function that makes them. */
  items: string[] | (() => Record<string, Command>);
}

export const SEPARATOR = 'separator';

/** A command's id, a submenu or `SEPARATOR`. */
export type MenuEntry = string | Submenu;

/** Runs of entries, with a line between one and the next. Empty runs are left out. */
export function separated(...runs: MenuEntry[][]): MenuEntry[] {
  return runs.filter((run) => run.length > 0).flatMap((run, index) => (index > 0 ? [SEPARATOR, ...run] : run));
}
