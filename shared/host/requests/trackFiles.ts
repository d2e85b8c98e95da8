// Other programs' tracks and models, which workers parse and write.

import { z } from 'zod';
import { HEAD_BYTES, type Phrase, withFileName } from '../../core';
import { type FileKind, formatOf, type ImportedModel, isZip, kindWrittenAs } from '../../formats';
import type { Platform } from '../platform/platform';
import type { FileRef } from '../protocol/files';
import { token } from '../protocol/schemas';
import { exportRequest, importChoices } from '../protocol/trackFiles';
import type { ImportPreview } from '../work/trackFiles';
import { fileToOpen, withBytes } from './documents';
import { askWhereToExport } from './exportTargets';
import { coasterStemOf, fileStemOf } from './fileNames';
import { route } from './route';

interface IdentifiedFile {
  file: FileRef;
  kind: FileKind | null;
}

interface ExportedTrack {
  file: FileRef;
  omissions: Phrase[];
}

const pick = z.object({
  token: token.nullable(),
  wanted: z.literal(['any', 'track', 'coaster', 'recording', 'model']),
});

export function trackFileRoutes(platform: Platform) {
  const { workers } = platform;
  return {
    /** With no token, the user picks a file, from among those that are `wanted`. */
    identifyFile: route(pick, async ({ token, wanted }): Promise<IdentifiedFile | null> => {
      const file = await fileToOpen(platform, token, wanted);
      if (!file) return null;
      const kind = await withBytes(file, (bytes) => {
        // A zip lists its files at its end. Of any other file the head will do, as a copy: a view would be sent whole.
        const enough = isZip(bytes) ? bytes : new Uint8Array(bytes.subarray(0, HEAD_BYTES));
        return workers.run('identifyFile', { bytes: enough, fileName: file.ref.name });
      });
      return { file: file.ref, kind };
    }),

    importTrack: route(z.object({ token, ...importChoices }), async ({ token, ...request }): Promise<ImportPreview> => {
      const file = platform.fileFor(token);
      const preview = await withBytes(file, (bytes) =>
        workers.run('importTrack', { ...request, bytes, fileName: file.ref.name }),
      );
      await file.noteRecent();
      return preview;
    }),

    importModel: route(z.object({ token }), ({ token }): Promise<ImportedModel> => {
      const file = platform.fileFor(token);
      return withBytes(file, async (bytes) => {
        const siblings = await file.readSiblings(await workers.run('modelSiblings', bytes));
        return workers.run('importModel', { bytes, siblings });
      });
    }),

    exportTrack: route(exportRequest, async (request): Promise<ExportedTrack | null> => {
      const kind = kindWrittenAs(request.format);
      const { label, exportOptions } = formatOf(kind);
      // A line is of one coaster, and the other formats hold them all.
      const stemOf = exportOptions?.includes('line') ? coasterStemOf : fileStemOf;
      const choice = { title: 'Export Track', name: label, extensions: [request.format] };
      const file = await askWhereToExport(platform, { ...choice, kind }, stemOf(request.design));
      if (!file) return null;
      return withFileName(file.ref.name, async () => {
        const { contents, omissions } = await workers.run('exportTrack', request);
        await file.write(contents);
        return { file: file.ref, omissions };
      });
    }),
  };
}
