import { InputError } from '../errors';
import { checkFileSize } from '../limits';

const ENCODING_BY_MARK = new Map([
  [0xfffe, 'utf-16le'],
  [0xfeff, 'utf-16be'],
]);

/** UTF-8, or UTF-16 where a byte order mark says so, which is how spreadsheets save "Unicode text". */
export function decodeText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = ENCODING_BY_MARK.get(mark) ?? 'utf-8';
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.trim() === '') throw new InputError('the file is empty');
  if (text.includes('\0'))
    throw new InputError(
      'this is no kind of file that Camelback reads: it is not UTF-8 text, nor UTF-16 with a byte order mark',
    );
  return text;
}
