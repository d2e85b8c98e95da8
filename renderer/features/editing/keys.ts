import { select, useSelection } from '../../state/document/selection';
import { selectedKeys, selectKeys } from '../../state/panes/curveStore';
import type { Binding } from '../../view/registry/command';
import { IN_BUILD } from '../../view/registry/keyModes';

/** One thing at a time. */
function deselect(): void {
  if (selectedKeys().length > 0) selectKeys([]);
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
