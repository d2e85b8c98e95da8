// New, Open and Save, and the dialogs that guard unsaved work.

import { whileBusy } from '../../kit/notices';
import { BUNDLED_COASTERS } from '../../state/files/bundled';
import { closeWindow, open } from '../../state/files/fileActions';
import { useRecentFiles } from '../../state/files/recentFiles';
import { showProgress } from '../../state/importProgress';
import type { Feature } from '../../view/registry/feature';
import { FILE_COMMANDS, recentFileCommands } from './commands';
import { FileDropZone } from './FileDropZone';
import { ChangedFileDialog, RecoveryDialog, UnsavedWorkDialog } from './fileQuestions';
import { openFirstDesign } from './firstDesign';
import { ImportProgressBar } from './ImportProgressBar';

export const filesFeature: Feature = {
  commands: { File: FILE_COMMANDS },
  watches: [useRecentFiles],
  menus: {
    'file.open': [
      'new',
      'open',
      { label: 'Open Recent', items: recentFileCommands },
      { label: 'Open Example', items: BUNDLED_COASTERS.map(({ stem }) => `example-${stem}`) },
      'recover',
    ],
    'file.save': ['save', 'saveAs'],
    'file.export': ['export'],
  },
  dialogs: { unsaved: UnsavedWorkDialog, changedFile: ChangedFileDialog, recovery: RecoveryDialog },
  windowOverlays: { 'progress bar': ImportProgressBar, 'drop zone': FileDropZone },
  start: () => void whileBusy('Starting…', openFirstDesign()),
  onHostEvent(event) {
    if (event.type === 'importProgress') showProgress(event.progress);
    else if (event.type === 'openRequested') void open(event.file);
    else if (event.type === 'closeRequested') void closeWindow();
  },
};
