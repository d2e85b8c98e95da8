// The editor's camera, and the toolbars over the 3D view.

import type { Feature } from '../../view/registry/feature';
import { except, IN_EDITOR, IN_SITE_TOOLS } from '../../view/registry/keyModes';
import { separated } from '../../view/registry/menuPlaces';
import { startFramingNewDesigns } from '../../view/viewport/cameraMoves';
import { VIEW_COMMANDS } from './commands';
import { ScaleGrid } from './ScaleGrid';
import { ViewTools } from './ViewTools';

export const cameraFeature: Feature = {
  commands: { View: VIEW_COMMANDS },
  menus: {
    'view.camera': separated(
      ['frame', 'frameAll', 'zoomIn', 'zoomOut'],
      ['viewFree', 'viewTop', 'viewSide', 'viewFront', 'orthographic'],
    ),
  },
  keys: { View: [{ label: 'Fly', keys: [...'WASDQE'], shown: 'Right button+WASD QE', modes: ['flying'] }] },
  pointerHelp: [
    {
      title: '3D view',
      modes: except(IN_EDITOR, ...IN_SITE_TOOLS),
      rows: [
        ['Orbit', 'Drag'],
        ['Pan', 'Middle drag'],
        ['Pan on a trackpad', 'Shift+Drag'],
        ['Zoom', 'Wheel or pinch'],
        ['Add to the selection', 'CmdOrCtrl+Click'],
        ['Select a range', 'Shift+Click'],
      ],
    },
  ],
  viewportLayers: { grid: ScaleGrid, toolbars: ViewTools },
  start: startFramingNewDesigns,
};
