import { BetweenHorizontalStart, FileInput, FileOutput } from 'lucide-react';
import { showDialog } from '../../kit/dialogs';
import { importTrack } from '../../state/files/fileActions';
import { hasTrack } from '../../state/results/rideStore';
import { defineCommands } from '../../view/registry/command';

export const TRACK_FILE_COMMANDS = defineCommands({
  importTrack: { label: 'Import Track…', icon: FileInput, run: () => importTrack('new') },
  insertTrack: { label: 'Insert Track from a File…', icon: BetweenHorizontalStart, run: () => importTrack('insert') },
  exportTrack: {
    label: 'Export Track…',
    icon: FileOutput,
    isEnabled: hasTrack,
    run: () => showDialog({ kind: 'exportTrack' }),
  },
});
