import { Crosshair, Pin, Replace, Route, UnfoldHorizontal, WandSparkles } from 'lucide-react';
import { showDialog } from '../../kit/dialogs';
import { selectedIds } from '../../state/document/selection';
import {
  canPinSelection,
  isSelectionPinned,
  isSelectionSlack,
  replaceSelectionByConnector,
  togglePin,
  toggleSlack,
} from '../../state/editing/pinActions';
import { useRide } from '../../state/results/rideStore';
import { defineCommands } from '../../view/registry/command';
import { IN_BUILD } from '../../view/registry/keyModes';
import { fixableFinding, offerFix, useFix } from './fixStore';

const hasSelection = (): boolean => selectedIds().length > 0;

function offerFixForSelection(): void {
  const finding = fixableFinding();
  if (finding) void offerFix(finding);
}

export const SHAPING_COMMANDS = defineCommands({
  solve: {
    label: 'Solve for a Goal…',
    icon: Crosshair,
    keys: ['CmdOrCtrl+G'],
    modes: IN_BUILD,
    isEnabled: () => useRide.getState().view !== null,
    run: () => showDialog({ kind: 'solve' }),
  },
  fix: {
    label: 'Fix It for Me…',
    icon: WandSparkles,
    keys: ['CmdOrCtrl+Shift+G'],
    modes: [...IN_BUILD, 'review'],
    isEnabled: () => fixableFinding() !== undefined,
    run: offerFixForSelection,
  },
  pin: {
    label: 'Pin in Place',
    icon: Pin,
    keys: ['Shift+P'],
    modes: IN_BUILD,
    isEnabled: canPinSelection,
    isChecked: isSelectionPinned,
    run: togglePin,
  },
  slack: {
    label: 'Mark as Slack',
    icon: UnfoldHorizontal,
    isEnabled: hasSelection,
    isChecked: isSelectionSlack,
    run: toggleSlack,
  },
  replace: {
    label: 'Replace with a Piece…',
    otherWords: 'swap change element',
    icon: Replace,
    isEnabled: hasSelection,
    run: () => showDialog({ kind: 'replace' }),
  },
  toConnector: {
    label: 'Replace with Connector',
    icon: Route,
    isEnabled: hasSelection,
    run: replaceSelectionByConnector,
  },
});

export const SHAPING_COMMAND_STORES = [useFix];
