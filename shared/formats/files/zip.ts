// The files in a zip. fflate's own readers trust its sizes, or guess where entries end, so only its inflater is used.
import { Inflate } from 'fflate';
import { InputError, MAX_FILE_BYTES, quoted } from '../../core';

const MAX_ZIP_ENTRIES = 1000;

const SIGNATURES = { local: 0x04034b50, entry: 0x02014b50, end: 0x06054b50 };
const HEADER_BYTES = { local: 30, entry: 46, end: 22 };
const MAX_COMMENT_BYTES = 0xffff;
const METHODS = { stored: 0, deflated: 8 };
/** Deflate packs at most about a thousand to one, so a piece of this size unpacks to 16 MB at worst. */
const PIECE_BYTES = 16_384;

export interface ZipEntry {
  path: string;
  byteCount: number;
  /** All the entries that are unpacked from one zip share the limit for a file. */
  unpack(): Uint8Array;
}

const damaged = (): InputError => new InputError('the zip is damaged or cut short');

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 9 && bytes[3] < 9;

function inflated(packed: Uint8Array, byteCount: number): Uint8Array {
  const bytes = new Uint8Array(byteCount);
  let filled = 0;
  const inflate = new Inflate((piece) => {
    // This throws as soon as there is more than the zip declared.
    bytes.set(piece, filled);
    filled += piece.length;
  });
  try {
    for (let at = 0; at < packed.length && filled < byteCount; at += PIECE_BYTES) {
      inflate.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    }
  } catch {
    throw damaged();
  }
  if (filled < byteCount) throw damaged();
  return bytes;
}

export function zipEntriesOf(bytes: Uint8Array): ZipEntry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const startsAt = (at: number, part: keyof typeof SIGNATURES): boolean =>
    at >= 0 && at + HEADER_BYTES[part] <= bytes.length && long(at) === SIGNATURES[part];

  let end = bytes.length - HEADER_BYTES.end;
  while (!startsAt(end, 'end'))
    if (--end < Math.max(0, bytes.length - HEADER_BYTES.end - MAX_COMMENT_BYTES)) throw damaged();
  const count = short(end + 10);
  if (count > MAX_ZIP_ENTRIES) throw new InputError(`the zip has more than the limit of ${MAX_ZIP_ENTRIES} files`);

  let allowedBytes = MAX_FILE_BYTES;
  let next = long(end + 16);
  return Array.from({ length: count }, (): ZipEntry => {
    const at = next;
    if (!startsAt(at, 'entry')) throw damaged();
    const nameAt = at + HEADER_BYTES.entry;
    next = nameAt + short(at + 28) + short(at + 30) + short(at + 32);
    const path = new TextDecoder().decode(bytes.subarray(nameAt, nameAt + short(at + 28)));
    const [isEncrypted, method] = [(short(at + 8) & 1) === 1, short(at + 10)];
    const [packedCount, byteCount, local] = [long(at + 20), long(at + 24), long(at + 42)];
    const unpack = (): Uint8Array => {
      allowedBytes -= Math.max(byteCount, packedCount);
      if (allowedBytes < 0)
        throw new InputError(`the zip unpacks to more than the limit of ${MAX_FILE_BYTES / 1e6} MB`);
      if (isEncrypted) throw new InputError(`${quoted(path)} in the zip has a password. Unpack it first`);
      if (!startsAt(local, 'local')) throw damaged();
      const dataAt = local + HEADER_BYTES.local + short(local + 26) + short(local + 28);
      const packed = bytes.subarray(dataAt, dataAt + packedCount);
      if (method === METHODS.stored) return packed;
      if (method === METHODS.deflated) return inflated(packed, byteCount);
      throw new InputError(`${quoted(path)} in the zip is packed in an unusual way. Unpack it first`);
    };
    return { path, byteCount, unpack };
  });
}
