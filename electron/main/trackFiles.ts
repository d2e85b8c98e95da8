// Other programs' tracks and models: dialogs and disk here, parsing and writing in a worker.
import { basename } from 'node:path';
import { blaming } from '../../shared/errors';
import { EXPORT_FORMATS } from '../../shared/formats/exportOptions';
import { HEAD_BYTES } from '../../shared/limits';
import type { TRACK_FILE_REQUESTS } from '../../shared/messages/trackFiles';
import { readLimited, readSiblings, writeSafely } from '../files';
import type { AppWindow } from './appWindow';
import { askWhatToOpen, askWhereToSave, fileStemOf } from './documents';
import type { Handlers } from './handlers';
import { runImport } from './importJobs';
import { noteRecent, pathFor, refFor } from './knownFiles';
import { lanes } from './lanes';

function withBytes<Result>(path: string, job: (bytes: Uint8Array) => Promise<Result>): Promise<Result> {
  return blaming(basename(path), async () => job(await readLimited(path)));
}

export function trackFileHandlers(window: AppWindow): Handlers<keyof typeof TRACK_FILE_REQUESTS> {
  return {
    async identifyFile({ token, wanted }) {
      const path = token === null ? await askWhatToOpen(window.browser, wanted) : pathFor(token);
      if (!path) return null;
      // A copy, since sending a view would send all the bytes behind it.
      const kind = await withBytes(path, (bytes) =>
        lanes.files.run('identifyFile', new Uint8Array(bytes.subarray(0, HEAD_BYTES))),
      );
      return { file: refFor(path), kind };
    },

    async importTrack({ token, ...request }) {
      const path = pathFor(token);
      const preview = await withBytes(path, (bytes) =>
        runImport(window, 'importTrack', { ...request, bytes, fileName: basename(path) }),
      );
      noteRecent(path);
      return preview;
    },

    importModel({ token }) {
      const path = pathFor(token);
      return withBytes(path, async (bytes) => {
        const siblings = await readSiblings(path, await runImport(window, 'modelSiblings', bytes));
        return runImport(window, 'importModel', { bytes, siblings });
      });
    },

    async exportTrack(request) {
      const filter = { name: EXPORT_FORMATS[request.format], extensions: [request.format] };
      const path = await askWhereToSave(window.browser, 'Export Track', fileStemOf(request.design), filter);
      if (!path) return null;
      return blaming(basename(path), async () => {
        const { contents, omissions } = await lanes.reports.run('exportTrack', request);
        await writeSafely(path, contents);
        return { file: refFor(path), omissions };
      });
    },
  };
}
