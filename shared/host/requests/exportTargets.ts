// A Save dialog asks before it replaces a file, but cannot tell an old report from the only copy of a recording.
import { HEAD_BYTES, InputError, MAX_FILE_BYTES, withFileName } from '../../core';
import type { ExportKind } from '../../formats';
import type { ChosenFile, FileChoice, Platform } from '../platform/platform';
import { fingerprintOf } from './fingerprint';

export interface ExportChoice extends FileChoice {
  kind: ExportKind;
  /** The file that the export is made from, which may itself be an earlier report. */
  source?: Uint8Array;
}

export async function askWhereToExport(
  platform: Platform,
  { kind, source, ...choice }: ExportChoice,
  stem: string,
): Promise<ChosenFile | null> {
  // Pictures and videos still get a dialog: it offers only files of their kind, and a long video is written in pieces.
  if (platform.newDownload && kind !== 'picture') return platform.newDownload(choice, stem);
  const file = await platform.askWhereToSave(choice, stem);
  if (!file) return null;
  const fileName = file.ref.name;
  await withFileName(fileName, async () => {
    const existing = await file.readExisting(source ? MAX_FILE_BYTES : HEAD_BYTES);
    if (source && fingerprintOf(existing) === fingerprintOf(source))
      throw new InputError('this would overwrite the open recording. Choose another name');
    // A copy, since sending a view would send all the bytes behind it.
    const head = new Uint8Array(existing.subarray(0, HEAD_BYTES));
    if (head.length > 0) await platform.workers.run('checkReplaceable', { head, fileName, kind });
  });
  return file;
}
