// What the shortcut sheet lists: a page for each part of the app, with only the keys that act there.

import {
  except,
  IN_CURVES,
  IN_EDITOR,
  IN_EXPLORE,
  IN_RIDE,
  IN_SECTIONS,
  IN_SITE_TOOLS,
  type KeyModes,
} from '../../view/registry/keyModes';
import { BINDING_GROUPS } from './keyMap';

export type Row = [label: string, keys: string];

/** `first` names the groups that are the page's own subject. */
export const PAGES = {
  build: { label: 'Build', modes: [...IN_SECTIONS, 'flying'], first: ['Edit', 'Track'] },
  curves: { label: 'Curve editor', modes: IN_CURVES, first: ['In the plot', 'Curves'] },
  site: { label: 'Site tools', modes: IN_SITE_TOOLS, first: ['Site'] },
  ride: { label: 'Ride', modes: IN_RIDE, first: ['Riding', 'Ride view', 'Ride'] },
  explore: { label: 'Explore', modes: IN_EXPLORE, first: ['Exploring', 'Explore'] },
  review: { label: 'Review and Compare', modes: ['review', 'compare'], first: ['Review', 'Loose articles'] },
  recording: { label: 'Recording', modes: ['recording'], first: ['Charts'] },
} satisfies Record<string, { label: string; modes: KeyModes; first: string[] }>;

export type PageName = keyof typeof PAGES;

const GESTURES: [title: string, KeyModes, Row[]][] = [
  [
    '3D view',
    except(IN_EDITOR, ...IN_SITE_TOOLS),
    [
      ['Orbit', 'Drag'],
      ['Pan', 'Middle drag'],
      ['Pan on a trackpad', 'Shift+Drag'],
      ['Zoom', 'Wheel or pinch'],
      ['Add to the selection', 'CmdOrCtrl+Click'],
      ['Select a range', 'Shift+Click'],
    ],
  ],
  [
    '3D view',
    IN_SITE_TOOLS,
    [
      ['Orbit', 'Alt+Drag'],
      ['Pan', 'Middle drag'],
      ['Zoom', 'Wheel or pinch'],
    ],
  ],
  [
    'Handles',
    IN_SECTIONS,
    [
      ['Add a point to a spline', 'Double-click'],
      ['Invert snapping', 'CmdOrCtrl+Drag'],
    ],
  ],
  [
    'In the plot',
    IN_CURVES,
    [
      ['Add a keyframe', 'Double-click'],
      ['Box-select', 'Drag'],
      ['Add to the selection', 'Shift+Click'],
      ['Move along one axis', 'Shift+Drag'],
      ['Zoom', 'Wheel or pinch'],
      ['Zoom the values', 'Alt+Wheel'],
      ['Pan', 'Alt+Drag'],
    ],
  ],
  [
    'Riding',
    IN_RIDE,
    [
      ['Look around', 'Drag'],
      ['Look ahead', 'Double-click'],
      ['Closer or wider', 'Wheel or pinch'],
    ],
  ],
  [
    'Exploring',
    IN_EXPLORE,
    [
      ['Run', 'Shift'],
      ['Look around', 'Drag'],
      ['Look with no button down', 'Click'],
    ],
  ],
  [
    'Number fields',
    IN_EDITOR,
    [
      ['Scrub', 'Drag the label'],
      ['Step', 'Up+Down'],
      ['Ten times', 'Shift'],
      ['A tenth', 'CmdOrCtrl'],
    ],
  ],
];

export function groupsOn(name: PageName): [title: string, Row[]][] {
  const page: { modes: KeyModes; first: string[] } = PAGES[name];
  const isOnPage = (modes: KeyModes): boolean => modes.some((mode) => page.modes.includes(mode));
  const gestures = GESTURES.filter(([, modes]) => isOnPage(modes)).map(([title, , rows]): [string, Row[]] => [
    title,
    rows,
  ]);
  const keyed = BINDING_GROUPS.map(([title, bindings]): [string, Row[]] => [
    title,
    bindings.filter(({ modes }) => isOnPage(modes)).map(({ label, keys, shown }): Row => [label, shown ?? keys[0]]),
  ]);
  const groups = [...gestures, ...keyed].filter(([, rows]) => rows.length > 0);
  const isFirst = ([title]: [string, Row[]]): boolean => page.first.includes(title);
  return [...groups.filter(isFirst), ...groups.filter((group) => !isFirst(group))];
}
