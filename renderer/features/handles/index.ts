// The handles and spline points that are dragged in the 3D view.

import type { Feature } from '../../view/registry/feature';
import { IN_SECTIONS } from '../../view/registry/keyModes';
import { SelectionHandles } from './SelectionHandles';

export const handlesFeature: Feature = {
  pointerHelp: [
    {
      title: 'Handles',
      modes: IN_SECTIONS,
      rows: [
        ['Add a point to a spline', 'Double-click'],
        ['Invert snapping', 'CmdOrCtrl+Drag'],
      ],
    },
  ],
  viewportLayers: { handles: SelectionHandles },
};
