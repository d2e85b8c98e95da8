// Bytes to text. A file is UTF-8, or UTF-16 where its byte order mark says so, as Windows tools save "Unicode text".
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../errors';
import { checkFileSize } from '../limits';

/** For tables of numbers, in which a byte that is no character can spoil only a label. */
export function decodeText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  const text = legacyHookDecode(bytes);
  if (text.trim() === '') throw new InputError('the file is empty');
  if (text.includes('\0'))
    throw new InputError(
      'this is no kind of file that Camelback reads: it is not UTF-8 text, nor UTF-16 with a byte order mark',
    );
  return text;
}

/** For text that will be saved again, where a byte that is no character would be lost for good. */
export function decodeExactly(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('it is not UTF-8 text, so its names would be garbled. Save it as UTF-8 in a text editor');
  }
}
