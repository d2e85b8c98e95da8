// A track in the form of NoLimits 2's own spline export.
import { clamp, evenSteps, MAX_TABLE_ROWS } from '../../core';
import { FORWARD, LEFT, UP } from '../../geometry';
import type { ExportedLine } from '../common/exportedLine';
import { fixed } from '../tables/csv';
import { FULL_HEADER } from './readSplineCsv';

const MIN_INTERVALS = 8;

/** The rows are evenly spaced, as near `spacingM` as fits. A circuit does not repeat its first row. */
export function writeSplineCsv(line: ExportedLine, spacingM: number): string {
  // With the header and the last row, the file can still be read back.
  const intervals = clamp(Math.round(line.lengthM / spacingM), MIN_INTERVALS, MAX_TABLE_ROWS - 2);
  const distancesM = evenSteps(line.lengthM, intervals).slice(0, line.isClosed ? -1 : undefined);
  const rows = distancesM.map((distanceM, index) => {
    const frame = line.frameAt(distanceM);
    const vectors = [frame.position, frame.axis(FORWARD), frame.axis(LEFT), frame.axis(UP)];
    return [index + 1, ...vectors.flatMap((vector) => vector.toArray().map((value) => fixed(value, 6)))].join('\t');
  });
  return [FULL_HEADER.map((name) => `"${name}"`).join('\t'), ...rows].join('\n');
}
