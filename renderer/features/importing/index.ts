// Importing and exporting other programs' tracks.

import type { Feature } from '../../view/registry/feature';
import { TRACK_FILE_COMMANDS } from './commands';
import { ExportTrackDialog } from './ExportTrackDialog';
import { ImportDialog } from './ImportDialog';
import { beginImport } from './importStore';

export const importingFeature: Feature = {
  commands: { File: TRACK_FILE_COMMANDS },
  menus: { 'file.tracks': Object.keys(TRACK_FILE_COMMANDS) },
  dialogs: { importTrack: ImportDialog, exportTrack: ExportTrackDialog },
  fileOpeners: { track: beginImport },
};
