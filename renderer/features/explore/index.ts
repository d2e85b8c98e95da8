// Walking, driving and sailing in the park, and pinning cameras and sensors there.
import { lazy } from 'react';
import type { Feature } from '../../view/registry/feature';
import { IN_EXPLORE } from '../../view/registry/keyModes';
import { useScene } from '../../view/sceneStore';
import { EXPLORE_COMMAND_STORE, EXPLORE_COMMANDS } from './commands';
import { ExploreLayer } from './ExploreLayer';
import { InstrumentsGroup } from './InstrumentsGroup';
import { EXPLORE_KEYS } from './keys';

export const exploreFeature: Feature = {
  commands: { Explore: EXPLORE_COMMANDS },
  watches: [EXPLORE_COMMAND_STORE, useScene],
  menus: { explore: Object.keys(EXPLORE_COMMANDS) },
  keys: { Explore: EXPLORE_KEYS },
  pointerHelp: [
    {
      title: 'Exploring',
      modes: IN_EXPLORE,
      rows: [
        ['Run', 'Shift'],
        ['Look around', 'Drag'],
        ['Look with no button down', 'Click'],
      ],
    },
  ],
  panels: { instrumentSettings: InstrumentsGroup },
  sceneLayer: ExploreLayer,
  viewportLayers: { explore: lazy(() => import('./ExploreOverlay')) },
};
