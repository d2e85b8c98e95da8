// Bytes to text. A file is UTF-8, or UTF-16 where its byte order mark says so, as Windows tools save "Unicode text".
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../core';

/** For tables of numbers, in which a byte that is no character can spoil only a label. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** For text that will be saved again, where a byte that is no character would be lost for good. */
export function decodeExactly(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('it is not UTF-8 text, so its names would be garbled. Save it as UTF-8 in a text editor');
  }
}

export const isXml = (text: string): boolean => /^\s*</.test(text);

/** A brace that opens a list of numbers, as programs print points, does not count. */
export const isJsonObject = (text: string): boolean => /^\s*\{(?!\s*[-+.\d{])/.test(text);

export const isMostlyNumbers = (text: string): boolean =>
  text.replace(/\D/g, '').length > text.replace(/\P{L}/gu, '').length;
