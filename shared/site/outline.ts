// A model's shape for the clearance check. It goes to the worker with every edit, so it is kept small: little-endian
// 16-bit numbers, in base64. They are the count of vertices, each vertex as three shares of the model's size, and then
// three vertices for each triangle.
import { type Box3, Vector3 } from 'three';
import { fromBase64, MAX_OUTLINE_TRIANGLES, toBase64 } from '../core';
import type { Xyz } from './scenery';

const FULL = 65_535;
/** The first lattice that a model of too many triangles is tried on, in cells along its longest side. */
const FINEST_CELLS = 1024;
const COARSENING = 1.4;

interface Surface {
  positions: Float32Array;
  indices: Uint32Array;
}

export interface Triangles {
  /** From the middle of the model's underside. */
  positions: Float32Array;
  indices: Uint16Array;
}

/**
 * Merges the vertices in each cell of a lattice into the first of them. Triangles that collapse to a line are kept as
 * one, so that a thin pole stays in the way. Null if there are still too many.
 */
function clustered(surfaces: readonly Surface[], bounds: Box3, cells: number): number[] | null {
  const size = bounds.getSize(new Vector3());
  const cellM = Math.max(size.x, size.y, size.z, 1e-9) / cells;
  const numbers = new Map<number, number>();
  const shares: number[] = [];
  const triangles = new Map<number, number[]>();
  const point = new Vector3();
  const numberOf = (positions: Float32Array, vertex: number): number => {
    const { x, y, z } = point.fromArray(positions, 3 * vertex).sub(bounds.min);
    const key = (Math.floor(x / cellM) * (cells + 1) + Math.floor(y / cellM)) * (cells + 1) + Math.floor(z / cellM);
    const known = numbers.get(key);
    if (known !== undefined) return known;
    shares.push(
      ...point
        .divide(size)
        .toArray()
        .map((share) => Math.round(FULL * share) || 0),
    );
    return numbers.set(key, numbers.size).size - 1;
  };
  for (const { positions, indices } of surfaces) {
    for (let at = 0; at < indices.length; at += 3) {
      const [a, b, c] = [0, 1, 2].map((corner) => numberOf(positions, indices[at + corner])).sort((x, y) => x - y);
      const middle = b === a ? c : b;
      if (a !== c) triangles.set((a * (FULL + 1) + middle) * (FULL + 1) + c, [a, middle, c]);
      if (triangles.size > MAX_OUTLINE_TRIANGLES || numbers.size > FULL) return null;
    }
  }
  return [numbers.size, ...shares, ...[...triangles.values()].flat()];
}

/** `coarsenessM` is the size of the detail that was lost, and 0 if none was. */
export function outlineOf(surfaces: readonly Surface[], bounds: Box3): { outline: string; coarsenessM: number } {
  let cells = FULL;
  let words = clustered(surfaces, bounds, cells);
  while (!words) {
    cells = Math.min(FINEST_CELLS, Math.floor(cells / COARSENING));
    words = clustered(surfaces, bounds, cells);
  }
  const view = new DataView(new ArrayBuffer(2 * words.length));
  for (const [index, word] of words.entries()) view.setUint16(2 * index, word, true);
  const longestM = Math.max(...bounds.getSize(new Vector3()).toArray());
  return { outline: toBase64(new Uint8Array(view.buffer)), coarsenessM: cells < FULL ? longestM / cells : 0 };
}

/** Null if the text is no outline. */
export function trianglesOf(outline: string, sizeM: Xyz): Triangles | null {
  const view = new DataView(fromBase64(outline).buffer);
  const words = new Uint16Array(view.byteLength >> 1).map((_, index) => view.getUint16(2 * index, true));
  const firstIndex = 1 + 3 * words[0];
  const indices = words.slice(firstIndex);
  if (!(firstIndex <= words.length) || indices.length % 3 !== 0 || indices.some((vertex) => vertex >= words[0]))
    return null;
  const positions = Float32Array.from(words.subarray(1, firstIndex), (share, at) => {
    const axis = at % 3;
    return sizeM[axis] * (share / FULL - (axis === 1 ? 0 : 0.5));
  });
  return { positions, indices };
}
