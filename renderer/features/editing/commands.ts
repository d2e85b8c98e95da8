import {
  ArrowDown,
  ArrowUp,
  ChartSpline,
  CopyPlus,
  FlipHorizontal2,
  Gauge,
  Magnet,
  Plus,
  Route,
  Scissors,
  Spline,
  SquareDashed,
  Trash2,
  Waves,
  Wind,
} from 'lucide-react';
import { isJunction, isShapedByForce } from '../../../shared/design';
import { canBeShapedByForce } from '../../../shared/tools';
import { isFormValid } from '../../kit/widgets/Form';
import {
  hasSelection,
  selectAll,
  selectedIds,
  selectedSections,
  stepSelection,
  useSelection,
} from '../../state/document/selection';
import { autoBankSelection, BANKING_FORM } from '../../state/editing/banking';
import {
  copyableSections,
  copySelection,
  cutSelection,
  deleteSelection,
  duplicateSelection,
  mirrorSelection,
  nudgeSelection,
  paste,
  useClipboard,
} from '../../state/editing/sectionActions';
import {
  convertToForceCurves,
  isSelectionPlain,
  reshapeForArrival,
  shapeSelectionBy,
} from '../../state/editing/shapingActions';
import { addPoint, deleteSelectedPoints, selectAllPoints, selectedSpline } from '../../state/editing/splineActions';
import { hasSelectedSupport, selectNothing } from '../../state/editing/supportSelection';
import { requestRename } from '../../state/panes/inspectorStore';
import { usePalette } from '../../state/panes/paletteStore';
import { usePreferences } from '../../state/preferences';
import { hasTrack } from '../../state/results/rideStore';
import { defineCommands, toggling } from '../../view/registry/command';
import { except, IN_BUILD, IN_EDITOR, IN_SECTIONS, IN_SUPPORTS, type KeyModes } from '../../view/registry/keyModes';
import { HISTORY_COMMANDS } from './historyCommands';
import { addRearSpike, closeCircuit, convertSelection, splitSelection } from './trackActions';

const SELECTING: KeyModes = [...IN_SECTIONS, 'review', 'compare'];

const canCopy = (): boolean => copyableSections().length > 0;
const hasPoint = (): boolean => useSelection.getState().pointIndex !== null;

export const EDIT_COMMANDS = defineCommands({
  ...HISTORY_COMMANDS,
  cut: { label: 'Cut', keys: ['CmdOrCtrl+X'], modes: IN_SECTIONS, isEnabled: hasSelection, run: cutSelection },
  copy: { label: 'Copy', keys: ['CmdOrCtrl+C'], modes: SELECTING, isEnabled: canCopy, run: copySelection },
  paste: {
    label: 'Paste',
    keys: ['CmdOrCtrl+V'],
    modes: IN_SECTIONS,
    isEnabled: () => useClipboard.getState().sections.length > 0,
    run: paste,
  },
  duplicate: {
    label: 'Duplicate',
    icon: CopyPlus,
    keys: ['CmdOrCtrl+D'],
    modes: IN_SECTIONS,
    isEnabled: canCopy,
    actsOnce: true,
    run: duplicateSelection,
  },
  delete: {
    label: 'Delete',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    modes: ['build'],
    isEnabled: hasSelection,
    actsOnce: true,
    run: deleteSelection,
  },
  rename: {
    label: 'Rename',
    keys: ['F2'],
    modes: IN_SECTIONS,
    isEnabled: () => selectedIds().length === 1,
    run: requestRename,
  },
  moveEarlier: {
    label: 'Move Earlier',
    icon: ArrowUp,
    keys: ['Alt+Up'],
    modes: IN_SECTIONS,
    isEnabled: canCopy,
    run: () => nudgeSelection('earlier'),
  },
  moveLater: {
    label: 'Move Later',
    icon: ArrowDown,
    keys: ['Alt+Down'],
    modes: IN_SECTIONS,
    isEnabled: canCopy,
    run: () => nudgeSelection('later'),
  },
  selectAll: { label: 'Select All', keys: ['CmdOrCtrl+A'], modes: except(SELECTING, 'point'), run: selectAll },
  selectNone: {
    label: 'Select None',
    keys: ['CmdOrCtrl+Shift+A'],
    modes: IN_EDITOR,
    isEnabled: () => hasSelection() || hasSelectedSupport(),
    run: selectNothing,
  },
  selectPrevious: { label: 'Select Previous Section', keys: ['Up'], modes: SELECTING, run: () => stepSelection(-1) },
  selectNext: { label: 'Select Next Section', keys: ['Down'], modes: SELECTING, run: () => stepSelection(1) },
});

export const TRACK_COMMANDS = defineCommands({
  closeCircuit: {
    label: 'Close Circuit',
    icon: Route,
    keys: ['CmdOrCtrl+L'],
    modes: IN_BUILD,
    isEnabled: hasTrack,
    run: closeCircuit,
  },
  rearSpike: { label: 'Add Rear Spike, for a Shuttle', isEnabled: hasTrack, run: addRearSpike },
  mirror: {
    label: 'Mirror',
    icon: FlipHorizontal2,
    keys: ['M'],
    modes: IN_BUILD,
    isEnabled: hasSelection,
    actsOnce: true,
    run: mirrorSelection,
  },
  autoBank: {
    label: 'Auto-Bank',
    otherWords: 'banking roll',
    icon: Gauge,
    keys: ['B'],
    modes: IN_SECTIONS,
    isEnabled: () => !selectedSections().every(isJunction),
    run: () => isFormValid(BANKING_FORM) && autoBankSelection(),
  },
  smooth: {
    label: 'Smooth',
    icon: Waves,
    keys: ['Shift+S'],
    modes: IN_SECTIONS,
    isEnabled: isSelectionPlain,
    run: () => convertSelection(true),
  },
  toSpline: {
    label: 'Convert to Spline',
    icon: Spline,
    isEnabled: isSelectionPlain,
    run: () => convertSelection(false),
  },
  toForceCurves: {
    label: 'Convert to Force Curves',
    otherWords: 'FVD section keyframes',
    icon: ChartSpline,
    isEnabled: () => isSelectionPlain() && selectedSections().some(({ kind }) => kind !== 'force'),
    run: convertToForceCurves,
  },
  flow: {
    label: 'Make It Flow',
    otherWords: 'shape by force pump',
    icon: Wind,
    isEnabled: () => selectedSections().some(canBeShapedByForce),
    run: () => shapeSelectionBy('force'),
  },
  shapeForArrival: {
    label: 'Reshape for the Present Speed',
    isEnabled: () => selectedSections().some(isShapedByForce),
    run: () => reshapeForArrival('selection'),
  },
  split: {
    label: 'Split at Playhead',
    icon: Scissors,
    keys: ['Shift+X'],
    modes: IN_BUILD,
    isEnabled: () => selectedIds().length === 1 && isSelectionPlain(),
    run: splitSelection,
  },
  addPoint: {
    label: 'Add Spline Point',
    icon: Plus,
    keys: ['P'],
    modes: IN_SECTIONS,
    isEnabled: () => selectedSpline() !== null,
    run: () => addPoint(),
  },
  boxPoints: {
    label: 'Select Spline Points by Box',
    icon: SquareDashed,
    keys: ['Shift+B'],
    modes: IN_SECTIONS,
    isEnabled: () => selectedSpline() !== null,
    ...toggling(useSelection, 'isBoxing'),
  },
  selectAllPoints: {
    label: 'Select All Spline Points',
    keys: ['CmdOrCtrl+A'],
    modes: ['point'],
    isEnabled: () => selectedSpline() !== null,
    run: selectAllPoints,
  },
  deletePoint: {
    label: 'Delete Spline Points',
    keys: ['Delete', 'Backspace'],
    modes: ['point'],
    isEnabled: hasPoint,
    run: deleteSelectedPoints,
  },
  flipSide: {
    label: 'Build to the Left',
    keys: ['X'],
    modes: IN_BUILD,
    isChecked: () => usePalette.getState().side === 'left',
    run: () => usePalette.setState(({ side }) => ({ side: side === 'left' ? 'right' : 'left' })),
  },
  snap: {
    label: 'Snap Handles',
    icon: Magnet,
    keys: ['N'],
    modes: [...IN_BUILD, ...IN_SUPPORTS],
    ...toggling(usePreferences, 'isSnapping'),
  },
});
