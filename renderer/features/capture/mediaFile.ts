import { coasterStemOf, type FileRef, MAX_MEDIA_CHUNK_BYTES, type MediaFormat } from '../../../shared/host';
import { currentDesign } from '../../state/document/documentStore';
import { askHostOrThrow, host } from '../../state/host';

export type WriteBytes = (bytes: Uint8Array<ArrayBuffer>, position: number) => Promise<void>;

/** Asks where to save, and has `fill` write the file. It appears whole or not at all. Null if the user declined. */
export async function saveMedia(
  format: MediaFormat,
  fill: (write: WriteBytes) => Promise<void>,
): Promise<FileRef | null> {
  const file = await askHostOrThrow('beginMedia', { name: coasterStemOf(currentDesign()), format });
  if (!file) return null;
  const { token } = file;
  try {
    await fill(async (bytes, position) => {
      for (let from = 0; from < bytes.length; from += MAX_MEDIA_CHUNK_BYTES) {
        // A copy, since sending a view would send the whole buffer behind it.
        const chunk = bytes.slice(from, from + MAX_MEDIA_CHUNK_BYTES);
        await askHostOrThrow('writeMedia', { token, position: position + from, bytes: chunk });
      }
    });
    await askHostOrThrow('finishMedia', { token });
    return file;
  } catch (error) {
    await host().request('discardMedia', { token });
    throw error;
  }
}
