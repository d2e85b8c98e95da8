import { select, useSelection } from '../../state/document/selection';
import { selectedKeyframes, selectKeyframes } from '../../state/panes/curveStore';
import type { Binding } from '../../view/registry/command';
import { IN_BUILD } from '../../view/registry/keyModes';

/** Each press deselects one level: keyframes, then a point, then sections. */
function deselect(): void {
  if (selectedKeyframes().length > 0) selectKeyframes([]);
  else if (useSelection.getState().pointIndex !== null) useSelection.setState({ pointIndex: null });
  else select([]);
}

export const EDIT_KEYS: Binding[] = [
  {
    label: 'Deselect, or cancel a drag',
    keys: ['Escape'],
    modes: [...IN_BUILD, 'review', 'compare'],
    press: deselect,
  },
];
