// The land, lakes, scenery, site plan, reference pictures, the plot's limits, keep-out areas and paths.

import type { Feature } from '../../view/registry/feature';
import { IN_SITE_TOOLS } from '../../view/registry/keyModes';
import { separated } from '../../view/registry/menuPlaces';
import { useScene } from '../../view/sceneStore';
import { SCENERY_FILE_COMMANDS, SITE_COMMANDS } from './commands';
import { SITE_KEYS } from './keys';
import { SITE_POINTER_TOOL } from './pointerTool';
import { SiteTab } from './SiteTab';
import { placeModel } from './sceneryActions';
import { useSiteTool } from './siteTools';

export const siteFeature: Feature = {
  commands: { File: SCENERY_FILE_COMMANDS, Site: SITE_COMMANDS },
  watches: [useSiteTool, useScene],
  menus: {
    site: separated(
      ['raise', 'lower', 'flatten'],
      ['digOut', 'clearSculpting', 'addHeightmap'],
      ['addPlan', 'measurePlan', 'movePlan'],
      ['addReference', 'measureReference', 'moveReference'],
      ['addLake', 'fitLake', 'moveLake'],
      ['addScenery', 'moveScenery'],
      ['placePlot', 'drawBoundary'],
      ['drawArea', 'drawPath', 'moveKeepOut'],
      ['envelope', 'groundGrid'],
    ),
  },
  keys: { Site: SITE_KEYS },
  pointerHelp: [
    {
      title: '3D view',
      modes: IN_SITE_TOOLS,
      rows: [
        ['Orbit', 'Alt+Drag'],
        ['Pan', 'Middle drag'],
        ['Zoom', 'Wheel or pinch'],
      ],
    },
  ],
  panels: { siteSettings: SiteTab },
  pointerTool: SITE_POINTER_TOOL,
  fileOpeners: { model: placeModel },
};
