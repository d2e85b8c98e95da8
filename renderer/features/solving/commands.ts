import { Crosshair, WandSparkles } from 'lucide-react';
import { showDialog } from '../../kit/dialogs';
import { hasTrack } from '../../state/results/rideStore';
import { defineCommands } from '../../view/registry/command';
import { IN_BUILD } from '../../view/registry/keyModes';
import { fixableFinding, offerFix } from './fixActions';

function offerFixForSelection(): void {
  const finding = fixableFinding();
  if (finding) void offerFix(finding);
}

export const SOLVING_COMMANDS = defineCommands({
  solve: {
    label: 'Solve for a Goal…',
    icon: Crosshair,
    keys: ['CmdOrCtrl+G'],
    modes: IN_BUILD,
    isEnabled: hasTrack,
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
});
