// What the shortcut sheet lists: a page for each part of the app, with only the keys that act there.

import { declared } from '../../view/registry/features';
import {
  IN_CURVES,
  IN_EXPLORE,
  IN_RIDE,
  IN_SECTIONS,
  IN_SITE_TOOLS,
  IN_SUPPORTS,
  type KeyModes,
} from '../../view/registry/keyModes';
import { bindingGroups } from './keyMap';

export type Row = [label: string, keys: string];

/** `first` names the groups that are the page's own subject. */
export const PAGES = {
  build: { label: 'Build', modes: [...IN_SECTIONS, 'coaster', 'flying'], first: ['Edit', 'Track'] },
  curves: { label: 'Curve editor', modes: IN_CURVES, first: ['In the plot', 'Curves'] },
  supports: { label: 'Supports', modes: IN_SUPPORTS, first: ['On a support', 'Supports'] },
  site: { label: 'Site tools', modes: IN_SITE_TOOLS, first: ['Site'] },
  ride: { label: 'Ride', modes: IN_RIDE, first: ['Riding', 'Ride view', 'Ride'] },
  explore: { label: 'Explore', modes: IN_EXPLORE, first: ['Exploring', 'Explore'] },
  review: { label: 'Review and Compare', modes: ['review', 'compare'], first: ['Review', 'Loose articles'] },
  recording: { label: 'Recording', modes: ['recording'], first: ['Charts'] },
} satisfies Record<string, { label: string; modes: KeyModes; first: string[] }>;

export type PageName = keyof typeof PAGES;

export function groupsOn(name: PageName): [title: string, Row[]][] {
  const page: { modes: KeyModes; first: string[] } = PAGES[name];
  const isOnPage = (modes: KeyModes): boolean => modes.some((mode) => page.modes.includes(mode));
  const gestures = declared('pointerHelp')
    .flat()
    .filter(({ modes }) => isOnPage(modes))
    .map(({ title, rows }): [string, Row[]] => [title, rows]);
  const keyed = bindingGroups().map(([title, bindings]): [string, Row[]] => [
    title,
    bindings.filter(({ modes }) => isOnPage(modes)).map(({ label, keys, shown }): Row => [label, shown ?? keys[0]]),
  ]);
  const groups = [...gestures, ...keyed].filter(([, rows]) => rows.length > 0);
  const isFirst = ([title]: [string, Row[]]): boolean => page.first.includes(title);
  return [...groups.filter(isFirst), ...groups.filter((group) => !isFirst(group))];
}
