// The list of sections, undo, and the edits that act on the selection.
import { rebankAll, reshapeForTrain } from '../../state/editing/assists';
import { useClipboard } from '../../state/editing/sectionActions';
import { usePalette } from '../../state/panes/paletteStore';
import type { Feature } from '../../view/registry/feature';
import { separated } from '../../view/registry/menuPlaces';
import { BRANCH_COMMANDS } from './branchCommands';
import { EDIT_COMMANDS, TRACK_COMMANDS } from './commands';
import { EDIT_KEYS } from './keys';
import { RejoinDialog } from './RejoinDialog';
import { SectionList } from './SectionList';

export const editingFeature: Feature = {
  commands: { Edit: EDIT_COMMANDS, Track: { ...TRACK_COMMANDS, ...BRANCH_COMMANDS } },
  watches: [useClipboard, usePalette],
  menus: {
    edit: separated(
      ['undo', 'redo'],
      ['cut', 'copy', 'paste', 'duplicate', 'delete'],
      ['rename', 'moveEarlier', 'moveLater'],
      ['selectAll', 'selectNone'],
    ),
    'track.circuit': ['closeCircuit', 'rearSpike', { label: 'Branches', items: Object.keys(BRANCH_COMMANDS) }],
    'track.shape': [
      {
        label: 'Reshape',
        items: [
          'mirror',
          'autoBank',
          'smooth',
          'flow',
          'shapeForArrival',
          'toSpline',
          'toForceCurves',
          'split',
          'addPoint',
          'boxPoints',
          'selectAllPoints',
          'deletePoint',
        ],
      },
    ],
    'track.options': ['flipSide', 'snap'],
  },
  keys: { Edit: EDIT_KEYS },
  dialogs: { rejoin: RejoinDialog },
  panels: { sectionList: SectionList },
  findingActions: [
    { label: 'Re-bank', appliesTo: ({ rule }) => rule === 'auto-bank', run: rebankAll },
    { label: 'Reshape', appliesTo: ({ rule }) => rule === 'pin-speed', run: reshapeForTrain },
  ],
};
