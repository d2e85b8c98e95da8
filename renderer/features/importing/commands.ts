import { BetweenHorizontalStart, FileInput, FileOutput, House } from 'lucide-react';
import { showDialog } from '../../kit/dialogs';
import { importTrack } from '../../state/files/fileActions';
import { defineCommands } from '../../view/registry/command';
import { hasTrack } from '../files/commands';
import { placeModel } from '../site/sceneryActions';

export const TRACK_FILE_COMMANDS = defineCommands({
  importTrack: { label: 'Import Track…', icon: FileInput, run: () => importTrack('new') },
  insertTrack: { label: 'Insert Track from a File…', icon: BetweenHorizontalStart, run: () => importTrack('insert') },
  addScenery: { label: 'Add a glTF Model as Scenery…', icon: House, run: () => placeModel() },
  exportTrack: {
    label: 'Export Track…',
    icon: FileOutput,
    isEnabled: hasTrack,
    run: () => showDialog({ kind: 'exportTrack' }),
  },
});

export const TRACK_FILE_COMMAND_STORES: { subscribe(listener: () => void): () => void }[] = [];
