import { crc32 } from '@exodus/bytes/crc.js';

/** Tells whether a file has changed. Its time of modification would not: sync clients touch files, and some disks count in 2 s. */
export const fingerprintOf = (bytes: Uint8Array): string => `${bytes.length}-${crc32(bytes).toString(16)}`;
