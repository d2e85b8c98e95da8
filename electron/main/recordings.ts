// Recordings: the dialogs and the disk here, the reading and comparing in workers.
import { basename, parse } from 'node:path';
import { dialog, type FileFilter } from 'electron';
import { blaming } from '../../shared/errors';
import type { RECORDING_REQUESTS } from '../../shared/messages/recordings';
import { readLimited } from '../files';
import type { AppWindow } from './appWindow';
import { fileStemOf } from './documents';
import type { Handlers } from './handlers';
import { runImport } from './importJobs';
import { noteRecent, pathFor, refFor } from './knownFiles';
import { lanes } from './lanes';
import { saveReport } from './reportExports';

const FILTERS: FileFilter[] = [
  { name: 'Recordings', extensions: ['csv', 'tsv', 'txt', 'zip'] },
  { name: 'All files', extensions: ['*'] },
];

export function recordingHandlers(window: AppWindow): Handlers<keyof typeof RECORDING_REQUESTS> {
  return {
    async pickRecording() {
      const options = { title: 'Open Recording', filters: FILTERS };
      const { canceled, filePaths } = await dialog.showOpenDialog(window.browser, {
        ...options,
        properties: ['openFile'],
      });
      return canceled || filePaths.length === 0 ? null : refFor(filePaths[0]);
    },

    readRecording(request) {
      const path = pathFor(request.token);
      return blaming(basename(path), async () => {
        const reading = await runImport(window, 'readRecording', { ...request, bytes: await readLimited(path) });
        noteRecent(path);
        return reading;
      });
    },

    async exportRecording(request) {
      const path = pathFor(request.token);
      const { base: name, name: stem } = parse(path);
      const bytes = await blaming(name, () => readLimited(path));
      const write = (): Promise<string> => lanes.reports.run('recordingReport', { ...request, bytes, name });
      return saveReport(window.browser, request.kind, fileStemOf({ name: stem }), write);
    },

    compareRecording: (request) => lanes.analysis.run('compareRecording', request),

    fitRecording: (request) => runImport(window, 'fitRecording', request),

    exportComparison: (request) =>
      saveReport(window.browser, 'comparison', fileStemOf(request.design), () =>
        lanes.reports.run('comparisonCsv', request),
      ),
  };
}
