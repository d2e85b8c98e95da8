import type { Codec } from '../common/format';
import { isMostlyNumbers } from '../files/text';
import { isTimeName } from '../tables/columnNames';
import { numberColumnsOf, type Table } from '../tables/table';
import { namesAccelerations } from './columns';
import { riderAxisCountOf } from './riderTable';

export const namesForces = (table: Table): boolean => namesAccelerations(table) || riderAxisCountOf(table) > 1;

/** It holds no track, so `openRecording.ts` reads it, and the report layer writes it. */
export const recordingCodec = {
  // Any table of numbers that is not a track may be a recording, once its columns have been chosen.
  detect: ({ table }) =>
    table !== null && (namesForces(table) || table.names.some(isTimeName) || numberColumnsOf(table).length >= 3),
  isCertain: (text) => isMostlyNumbers(text) || /^\d/m.test(text),
  rankInZip: 4,
} satisfies Codec;
