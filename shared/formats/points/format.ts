import type { Codec } from '../common/format';
import { tableIn } from '../tables/table';
import { holdsPoints } from './holdsPoints';
import { importPoints } from './importPoints';
import { readPointList } from './pointList';

export const pointsCodec = {
  detect: ({ table }) => table !== null && holdsPoints(table),
  // After a recording, since a phone's other sensors give tables that look like points.
  rankInZip: 5,
  read: (bytes, name, options) => importPoints(readPointList(tableIn(bytes), options.onProgress), name, options),
} satisfies Codec;
