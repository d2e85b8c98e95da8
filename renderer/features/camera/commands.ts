import { Box, Maximize } from 'lucide-react';
import { selectedIds, useSelection } from '../../state/document/selection';
import { pointDistancesM, selectedSpline } from '../../state/editing/splineActions';
import { selectedSupport } from '../../state/editing/supportSelection';
import { useRide } from '../../state/results/rideStore';
import { type Command, defineCommands } from '../../view/registry/command';
import { except, IN_CURVES, IN_EDITOR } from '../../view/registry/keyModes';
import {
  framePlace,
  frameSections,
  frameSupport,
  nudgeCamera,
  showView,
  toggleProjection,
} from '../../view/viewport/cameraMoves';
import { useCamera, type ViewName } from '../../view/viewport/cameraStore';

const ORBIT_STEP_DEG = 15;
const ZOOM_STEP = 1.3;

const viewCommand = (label: string, name: ViewName, key: string): Command => ({
  label,
  keys: [key],
  modes: IN_EDITOR,
  isChecked: () => useCamera.getState().viewName === name,
  run: () => showView(name),
});

/** Or the selected point of a spline, since that can be the whole track. */
function frameSelection(): void {
  const { view } = useRide.getState();
  const { pointIndex } = useSelection.getState();
  const spline = selectedSpline();
  const pointM = view && spline && pointIndex !== null ? pointDistancesM(view, spline)[pointIndex] : undefined;
  const support = selectedSupport();
  if (support) frameSupport(support);
  else if (pointM === undefined) frameSections(selectedIds());
  else framePlace(pointM);
}

export const VIEW_COMMANDS = defineCommands({
  frame: {
    label: 'Frame Selection',
    icon: Maximize,
    keys: ['F'],
    modes: except(IN_EDITOR, ...IN_CURVES),
    run: frameSelection,
  },
  frameAll: { label: 'Frame Whole Track', keys: ['Shift+F'], modes: IN_EDITOR, run: () => frameSections([]) },
  orbitLeft: {
    label: 'Orbit Left',
    keys: ['4'],
    modes: IN_EDITOR,
    run: () => nudgeCamera({ roundDeg: -ORBIT_STEP_DEG }),
  },
  orbitRight: {
    label: 'Orbit Right',
    keys: ['6'],
    modes: IN_EDITOR,
    run: () => nudgeCamera({ roundDeg: ORBIT_STEP_DEG }),
  },
  orbitUp: { label: 'Orbit Up', keys: ['8'], modes: IN_EDITOR, run: () => nudgeCamera({ downDeg: -ORBIT_STEP_DEG }) },
  orbitDown: {
    label: 'Orbit Down',
    keys: ['2'],
    modes: IN_EDITOR,
    run: () => nudgeCamera({ downDeg: ORBIT_STEP_DEG }),
  },
  zoomIn: {
    label: 'Zoom In',
    keys: ['Plus', '='],
    modes: except(IN_EDITOR, ...IN_CURVES),
    run: () => nudgeCamera({ distanceFactor: 1 / ZOOM_STEP }),
  },
  zoomOut: {
    label: 'Zoom Out',
    keys: ['-'],
    modes: except(IN_EDITOR, ...IN_CURVES),
    run: () => nudgeCamera({ distanceFactor: ZOOM_STEP }),
  },
  viewFree: viewCommand('3D View', 'free', '0'),
  viewFront: viewCommand('Front View', 'front', '1'),
  viewSide: viewCommand('Side View', 'side', '3'),
  viewTop: viewCommand('Top View', 'top', '7'),
  orthographic: {
    label: 'Orthographic',
    icon: Box,
    keys: ['5'],
    modes: IN_EDITOR,
    isChecked: () => useCamera.getState().isOrthographic,
    run: toggleProjection,
  },
});
