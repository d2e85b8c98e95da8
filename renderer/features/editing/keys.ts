import { selectPoints, useSelection } from '../../state/document/selection';
import { selectNothing } from '../../state/editing/supportSelection';
import { selectedKeyframes, selectKeyframes } from '../../state/panes/curveStore';
import type { Binding } from '../../view/registry/command';
import { IN_BUILD } from '../../view/registry/keyModes';

/** Each press deselects one level: keyframes, then points, then the box tool, then sections. */
function deselect(): void {
  if (selectedKeyframes().length > 0) selectKeyframes([]);
  else if (useSelection.getState().pointIndex !== null) selectPoints([]);
  else if (useSelection.getState().isBoxing) useSelection.setState({ isBoxing: false });
  else selectNothing();
}

export const EDIT_KEYS: Binding[] = [
  {
    label: 'Deselect, or cancel a drag',
    keys: ['Escape'],
    modes: [...IN_BUILD, 'review', 'compare'],
    press: deselect,
  },
];
