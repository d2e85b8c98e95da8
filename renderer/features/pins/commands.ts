import { Pin, UnfoldHorizontal } from 'lucide-react';
import { isSelectionPlain } from '../../state/editing/shapingActions';
import { defineCommands } from '../../view/registry/command';
import { IN_BUILD } from '../../view/registry/keyModes';
import { canPinSelection, isSelectionPinned, isSelectionSlack, togglePin, toggleSlack } from './pinActions';

export const PIN_COMMANDS = defineCommands({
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
    isEnabled: isSelectionPlain,
    isChecked: isSelectionSlack,
    run: toggleSlack,
  },
});
