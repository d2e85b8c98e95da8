// Textures that repeat with no seam, made from noise.
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { smoothstep } from '../../shared/math/easing';
import { hashOf } from '../../shared/math/random';
import { clamp, lerp } from '../../shared/math/scalar';

export interface Grain {
  /** Across the texture, in the coarsest layer. Each further layer has twice as many. */
  cells: number;
  layers: number;
  /** Each layer's strength, as a share of the one before. */
  falloff: number;
  seed: number;
}

/** A square of values about 0.5, mostly within 0 to 1. Library noise does not repeat, so this is a wrapped lattice. */
export function tilingNoise(sizePx: number, { cells, layers, falloff, seed }: Grain): Float32Array {
  const values = new Float32Array(sizePx * sizePx).fill(0.5);
  for (let layer = 0; layer < layers; layer++) {
    const count = cells * 2 ** layer;
    const strength = 0.7 * falloff ** layer;
    const lattice = Float32Array.from({ length: count * count }, (_, node) => hashOf(node, layer, seed) - 0.5);
    const eased = Float32Array.from({ length: sizePx }, (_, pixel) => smoothstep(((pixel * count) / sizePx) % 1));
    for (let y = 0; y < sizePx; y++) {
      const row = Math.floor((y * count) / sizePx);
      const [top, bottom] = [row * count, ((row + 1) % count) * count];
      for (let x = 0; x < sizePx; x++) {
        const left = Math.floor((x * count) / sizePx);
        const right = (left + 1) % count;
        const upper = lerp(lattice[top + left], lattice[top + right], eased[x]);
        const lower = lerp(lattice[bottom + left], lattice[bottom + right], eased[x]);
        values[y * sizePx + x] += strength * lerp(upper, lower, eased[y]);
      }
    }
  }
  return values;
}

/** Each channel gives a value from 0 to 1 for a pixel's index. */
export function repeatingTexture(sizePx: number, channels: ((pixel: number) => number)[]): DataTexture {
  const bytes = new Uint8Array(4 * sizePx * sizePx).fill(255);
  for (const [channel, valueAt] of channels.entries()) {
    for (let pixel = 0; pixel < sizePx * sizePx; pixel++)
      bytes[4 * pixel + channel] = 255 * clamp(valueAt(pixel), 0, 1);
  }
  return Object.assign(new DataTexture(bytes, sizePx, sizePx), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
