// Heights from a picture: making the stored levels, and reading them back.
import { Vector2 } from 'three';
import {
  clamp,
  extremesOf,
  fromBase64,
  InputError,
  lerp,
  MAX_HEIGHTMAP_PIXELS_ACROSS,
  smoothstep,
  toBase64,
} from '../core';
import { groundToPicture } from './placement';
import type { Heightmap } from './site';

const MAX_LEVEL = 65_535;
/** Past its edges the heightmap eases into the land around it, over this share of its width. */
const SKIRT_SHARE = 0.25;

/** One brightness a pixel, on any scale, row by row. */
export interface GreyImage {
  columns: number;
  rows: number;
  greys: ArrayLike<number>;
}

/** Each new pixel is the mean of those that it covers. */
function shrunk({ columns, rows, greys }: GreyImage): GreyImage {
  const scale = Math.min(1, MAX_HEIGHTMAP_PIXELS_ACROSS / Math.max(columns, rows));
  const [newColumns, newRows] = [columns, rows].map((pixels) => Math.max(2, Math.round(pixels * scale)));
  const sums = new Float64Array(newColumns * newRows);
  const counts = new Uint32Array(sums.length);
  for (let row = 0; row < rows; row++) {
    const rowStart = Math.floor(((row + 0.5) * newRows) / rows) * newColumns;
    for (let column = 0; column < columns; column++) {
      const pixel = rowStart + Math.floor(((column + 0.5) * newColumns) / columns);
      sums[pixel] += greys[row * columns + column];
      counts[pixel]++;
    }
  }
  return { columns: newColumns, rows: newRows, greys: sums.map((sum, pixel) => sum / counts[pixel]) };
}

/** The levels are stretched from the darkest pixel to the lightest, since survey data uses little of its range. */
export function levelsOf(image: GreyImage): Pick<Heightmap, 'columns' | 'rows' | 'levels'> {
  if (Math.min(image.columns, image.rows) < 2) throw new InputError('the picture must be at least 2 pixels each way');
  const { columns, rows, greys } = shrunk(image);
  const { min, max } = extremesOf(greys);
  if (!(max > min)) throw new InputError('the picture is all one shade, so it holds no heights');
  const levels = new DataView(new ArrayBuffer(2 * greys.length));
  for (let pixel = 0; pixel < greys.length; pixel++) {
    levels.setUint16(2 * pixel, Math.round((MAX_LEVEL * (greys[pixel] - min)) / (max - min)), true);
  }
  return { columns, rows, levels: toBase64(new Uint8Array(levels.buffer)) };
}

/** The height that a heightmap adds at each place. */
export function reliefOf(heightmap: Heightmap): (xM: number, zM: number) => number {
  const { columns, rows, lowM, highM } = heightmap;
  const levels = new DataView(fromBase64(heightmap.levels).buffer);
  const levelAt = (column: number, row: number): number => levels.getUint16(2 * (row * columns + column), true);
  const toPicture = groundToPicture(heightmap);
  const share = new Vector2();
  return (xM, zM) => {
    share.set(xM, zM).applyMatrix3(toPicture);
    const [across, down] = [clamp(share.x, 0, 1), clamp(share.y, 0, 1)];
    const beyond = Math.hypot(share.x - across, ((share.y - down) * rows) / columns) / SKIRT_SHARE;
    if (beyond >= 1) return 0;
    const [x, y] = [across * (columns - 1), down * (rows - 1)];
    const [column, row] = [Math.min(Math.floor(x), columns - 2), Math.min(Math.floor(y), rows - 2)];
    const alongRow = (which: number): number => lerp(levelAt(column, which), levelAt(column + 1, which), x - column);
    const level = lerp(alongRow(row), alongRow(row + 1), y - row);
    return lerp(lowM, highM, level / MAX_LEVEL) * (1 - smoothstep(beyond));
  };
}
