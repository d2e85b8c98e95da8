import { BetweenHorizontalStart, FileInput, FileOutput, House } from 'lucide-react';
import { importTrack } from '../document/fileActions';
import { showDialog } from '../shell/dialogs';
import { placeModel } from '../site/sceneryActions';
import { defineCommands } from './command';
import { hasTrack } from './fileCommands';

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
