// Spline exports, laid out as NoLimits 2 writes them.
import { openFile } from '../../shared/formats/openFile';
import { FORWARD, LEFT, UP } from '../../shared/geometry/frame';
import { frameOf } from './designs';

const HEADER = ['No.', ...['Pos', 'Front', 'Left', 'Up'].flatMap((name) => [`${name}X`, `${name}Y`, `${name}Z`])];

/** The header and the rows, as cells. On a circuit, the distances may run on into a second lap. */
export function splineTable(track, { fromM = 0, toM = track.bones.lengthM, stepM = 0.5 } = {}) {
  const rows = Array.from({ length: Math.floor((toM - fromM) / stepM) }, (_, index) => {
    const frame = frameOf(track, fromM + index * stepM);
    const vectors = [frame.position, frame.axis(FORWARD), frame.axis(LEFT), frame.axis(UP)];
    return [`${index + 1}`, ...vectors.flatMap((vector) => vector.toArray()).map((value) => value.toFixed(6))];
  });
  return [HEADER, ...rows];
}

export const textOf = (table, delimiter = '\t') => `${table.map((cells) => cells.join(delimiter)).join('\n')}\n`;

export const openText = (text, options = {}) => openFile(Buffer.from(text), 'track.csv', options);
