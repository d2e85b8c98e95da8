import type { Format } from '../common/format';
import { tableIn } from '../tables/table';
import { holdsPoints } from './holdsPoints';
import { importPoints } from './importPoints';
import { readPointList } from './pointList';

export const pointsFormat = {
  label: 'List of points',
  noun: 'a list of points',
  holds: 'track',
  extensions: ['csv', 'tsv', 'txt', 'sp', 'xyz', 'dat'],
  detect: ({ table }) => table !== null && holdsPoints(table),
  // After a recording, since a phone's other sensors give tables that look like points.
  rankInZip: 5,
  questions: ['line', 'heartlineM', 'unit', 'scale', 'upAxis', 'smoothingM'],
  read: (bytes, name, options) => importPoints(readPointList(tableIn(bytes), options.onProgress), name, options),
} as const satisfies Format;
