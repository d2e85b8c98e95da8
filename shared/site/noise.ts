import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';

const PERLIN = new ImprovedNoise();

/**
 * Smooth noise within about ±0.7, with features one unit across and finer ones for each further octave.
 * It shapes saved hills, so its values must never change.
 */
export function fractalNoise(x: number, y: number, seed: number, octaves: number): number {
  // Perlin noise is 0 on its lattice, so each seed takes a slice that is off it.
  const slice = 0.37 + seed * 7.618034;
  let sum = 0;
  for (let octave = 0; octave < octaves; octave++) {
    const frequency = 2 ** octave;
    sum += PERLIN.noise(x * frequency + slice, y * frequency - 0.61 * slice, slice + 31.3 * octave) * 0.4 ** octave;
  }
  return sum;
}
