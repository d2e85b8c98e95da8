import {
  ArrowDown,
  ArrowUp,
  CopyPlus,
  FlipHorizontal2,
  Gauge,
  Magnet,
  Plus,
  Redo2,
  Route,
  Scissors,
  Spline,
  Trash2,
  Undo2,
  Waves,
} from 'lucide-react';
import { PALETTE, PIECE_NAMES } from '../../shared/design/palette';
import { usePreferences } from '../display/preferences';
import { redo, undo, useDocument } from '../document/documentStore';
import {
  addPiece,
  addRearSpike,
  autoBankSelection,
  closeCircuit,
  convertSelection,
  splitSelection,
  usePalette,
} from '../editing/assists';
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
} from '../editing/sectionActions';
import { select, selectAll, selectedIds, stepSelection, useSelection } from '../editing/selection';
import { addPoint, deleteSelectedPoint, selectedSpline } from '../editing/splineActions';
import { requestRename } from '../inspector/inspectorStore';
import { type Command, defineCommands, toggling } from './command';
import { hasTrack } from './fileCommands';

const hasSelection = (): boolean => selectedIds().length > 0;
const canCopy = (): boolean => copyableSections().length > 0;
const hasPoint = (): boolean => useSelection.getState().pointIndex !== null;

export const EDIT_COMMANDS = defineCommands({
  undo: {
    label: 'Undo',
    icon: Undo2,
    keys: ['CmdOrCtrl+Z'],
    isEnabled: () => useDocument.getState().history.past.length > 0,
    run: undo,
  },
  redo: {
    label: 'Redo',
    icon: Redo2,
    keys: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'],
    isEnabled: () => useDocument.getState().history.future.length > 0,
    run: redo,
  },
  cut: { label: 'Cut', keys: ['CmdOrCtrl+X'], isEnabled: canCopy, run: cutSelection },
  copy: { label: 'Copy', keys: ['CmdOrCtrl+C'], isEnabled: canCopy, run: copySelection },
  paste: {
    label: 'Paste',
    keys: ['CmdOrCtrl+V'],
    isEnabled: () => useClipboard.getState().sections.length > 0,
    run: paste,
  },
  duplicate: { label: 'Duplicate', icon: CopyPlus, keys: ['CmdOrCtrl+D'], isEnabled: canCopy, run: duplicateSelection },
  delete: {
    label: 'Delete',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    isEnabled: hasSelection,
    run: () => (hasPoint() ? deleteSelectedPoint() : deleteSelection()),
  },
  rename: { label: 'Rename', keys: ['F2'], isEnabled: () => selectedIds().length === 1, run: requestRename },
  moveEarlier: {
    label: 'Move Earlier',
    icon: ArrowUp,
    keys: ['Alt+Up'],
    isEnabled: canCopy,
    run: () => nudgeSelection('earlier'),
  },
  moveLater: {
    label: 'Move Later',
    icon: ArrowDown,
    keys: ['Alt+Down'],
    isEnabled: canCopy,
    run: () => nudgeSelection('later'),
  },
  selectAll: { label: 'Select All', keys: ['CmdOrCtrl+A'], run: selectAll },
  selectNone: { label: 'Select None', keys: ['CmdOrCtrl+Shift+A'], isEnabled: hasSelection, run: () => select([]) },
  selectPrevious: { label: 'Select Previous Section', keys: ['Up'], run: () => stepSelection(-1) },
  selectNext: { label: 'Select Next Section', keys: ['Down'], run: () => stepSelection(1) },
});

export const TRACK_COMMANDS = defineCommands({
  closeCircuit: { label: 'Close Circuit', icon: Route, keys: ['CmdOrCtrl+L'], isEnabled: hasTrack, run: closeCircuit },
  rearSpike: { label: 'Add Rear Spike, for a Shuttle', isEnabled: hasTrack, run: addRearSpike },
  mirror: { label: 'Mirror', icon: FlipHorizontal2, keys: ['M'], isEnabled: hasSelection, run: mirrorSelection },
  autoBank: {
    label: 'Auto-Bank',
    otherWords: 'banking roll',
    icon: Gauge,
    keys: ['B'],
    isEnabled: hasSelection,
    run: () => autoBankSelection(0),
  },
  smooth: {
    label: 'Smooth',
    icon: Waves,
    keys: ['Shift+S'],
    isEnabled: hasSelection,
    run: () => convertSelection(true),
  },
  toSpline: { label: 'Convert to Spline', icon: Spline, isEnabled: hasSelection, run: () => convertSelection(false) },
  split: {
    label: 'Split at Playhead',
    icon: Scissors,
    keys: ['Shift+X'],
    isEnabled: () => selectedIds().length === 1,
    run: splitSelection,
  },
  addPoint: {
    label: 'Add Spline Point',
    icon: Plus,
    keys: ['P'],
    isEnabled: () => selectedSpline() !== null,
    run: () => addPoint(),
  },
  flipSide: {
    label: 'Build to the Left',
    keys: ['X'],
    isChecked: () => usePalette.getState().side === 'left',
    run: () => usePalette.setState(({ side }) => ({ side: side === 'left' ? 'right' : 'left' })),
  },
  snap: {
    label: 'Snap Handles',
    icon: Magnet,
    keys: ['N'],
    ...toggling(usePreferences, 'isSnapping'),
  },
});

export const PIECE_COMMANDS: Record<string, Command> = Object.fromEntries(
  PIECE_NAMES.map((piece) => [`add-${piece}`, { label: `Add ${PALETTE[piece].label}`, run: () => addPiece(piece) }]),
);
