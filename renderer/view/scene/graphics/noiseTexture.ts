// Textures that repeat with no seam, made from noise.
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { hashOf, lerp, smoothstep } from '../../../../shared/core';
import { mipmapsOf } from './mipmaps';

export interface Grain {
  /** Across the texture, in the coarsest layer. Each further layer has twice as many. */
  cells: number;
  layers: number;
  /** Each layer's strength, as a share of the one before. */
  falloff: number;
  seed: number;
}

/** One row of a layer's lattice, eased from node to node across the texture. */
function latticeRow(nodeAt: (column: number) => number, eased: Float32Array, count: number): Float32Array {
  const row = new Float32Array(eased.length);
  let column = -1;
  let left = 0;
  let right = nodeAt(0);
  for (let x = 0; x < row.length; x++) {
    while ((column + 1) * row.length <= x * count) {
      column++;
      left = right;
      right = nodeAt((column + 1) % count);
    }
    row[x] = lerp(left, right, eased[x]);
  }
  return row;
}

function addBlend(values: Float32Array, upper: Float32Array, lower: Float32Array, share: number): void {
  for (let x = 0; x < values.length; x++) values[x] += lerp(upper[x], lower[x], share);
}

/** A square of values about 0.5, mostly within 0 to 1. Library noise does not repeat, so this is a wrapped lattice. */
export function tilingNoise(sizePx: number, { cells, layers, falloff, seed }: Grain): Float32Array {
  const values = new Float32Array(sizePx * sizePx).fill(0.5);
  for (let layer = 0; layer < layers; layer++) {
    const count = cells * 2 ** layer;
    const strength = 0.7 * falloff ** layer;
    const eased = Float32Array.from({ length: sizePx }, (_, pixel) => smoothstep(((pixel * count) / sizePx) % 1));
    const rows = Array.from({ length: count }, (_, row) =>
      latticeRow((column) => strength * (hashOf(row * count + column, layer, seed) - 0.5), eased, count),
    );
    for (let y = 0; y < sizePx; y++) {
      const row = Math.floor((y * count) / sizePx);
      addBlend(values.subarray(y * sizePx, (y + 1) * sizePx), rows[row], rows[(row + 1) % count], eased[y]);
    }
  }
  return values;
}

/** Each channel gives a value from 0 to 1 for a pixel's index. */
export function repeatingTexture(
  sizePx: number,
  channels: ((pixel: number) => number)[],
  hasMipmaps = true,
): DataTexture {
  const bytes = new Uint8ClampedArray(4 * sizePx * sizePx).fill(255);
  const fillRow = (first: number, channel: number, valueAt: (pixel: number) => number): void => {
    for (let pixel = first; pixel < first + sizePx; pixel++) bytes[4 * pixel + channel] = 255 * valueAt(pixel);
  };
  for (const [channel, valueAt] of channels.entries()) {
    for (let row = 0; row < sizePx; row++) fillRow(row * sizePx, channel, valueAt);
  }
  return Object.assign(new DataTexture(bytes, sizePx, sizePx), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: hasMipmaps ? LinearMipmapLinearFilter : LinearFilter,
    mipmaps: hasMipmaps ? mipmapsOf({ data: bytes, width: sizePx, height: sizePx }) : [],
    needsUpdate: true,
  });
}
