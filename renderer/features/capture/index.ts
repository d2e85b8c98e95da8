// Exporting stills and videos.

import type { Feature } from '../../view/registry/feature';
import { CAPTURE_COMMANDS } from './commands';
import { StillDialog, VideoDialog } from './ExportDialogs';
import { ExportProgress } from './ExportProgress';

export const captureFeature: Feature = {
  commands: { File: CAPTURE_COMMANDS },
  menus: { 'file.export': Object.keys(CAPTURE_COMMANDS) },
  dialogs: { still: StillDialog, video: VideoDialog, exporting: ExportProgress },
};
