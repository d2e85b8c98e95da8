// Eases the corners of a sketched track, and leaves the rest of it where it is.
import { Vector3 } from 'three';
import { chordsOf } from '../formats/pointChecks';
import { evenSteps, intervalOf } from '../math/scalar';

const SAMPLES_PER_RADIUS = 4;
/** In samples: how far from a tight place the track gives way. */
const REACH = 6;
const PASSES_PER_ROUND = 4;
const MAX_ROUNDS = 60;

function resampled(positions: readonly Vector3[], spacingM: number): Vector3[] {
  const distancesM = [0];
  for (const [index, chordM] of chordsOf(positions).entries()) distancesM.push(distancesM[index] + chordM);
  const lengthM = distancesM[distancesM.length - 1];
  return evenSteps(lengthM, Math.max(2, Math.round(lengthM / spacingM))).map((atM) => {
    const index = intervalOf(distancesM, atM);
    const fraction = (atM - distancesM[index]) / (distancesM[index + 1] - distancesM[index]) || 0;
    return new Vector3().lerpVectors(positions[index], positions[index + 1], fraction);
  });
}

/** For each sample, 1 at a tight place, and fading to 0 away from one. */
function tightnessOf(samples: readonly Vector3[]): Float64Array {
  const tightness = new Float64Array(samples.length);
  const [before, after] = [new Vector3(), new Vector3()];
  for (let index = 1; index + 1 < samples.length; index++) {
    before.subVectors(samples[index], samples[index - 1]);
    if (before.angleTo(after.subVectors(samples[index + 1], samples[index])) < 1 / SAMPLES_PER_RADIUS) continue;
    for (let near = Math.max(1, index - REACH); near <= Math.min(samples.length - 2, index + REACH); near++) {
      tightness[near] = Math.max(tightness[near], Math.cos((Math.PI * (near - index)) / (2 * REACH)) ** 2);
    }
  }
  return tightness;
}

/** Draws each point of a tight bend towards its neighbours, until no radius is much below `radiusM`. */
export function withOpenBends(
  positions: readonly Vector3[],
  radiusM: number,
): { samples: Vector3[]; isEased: boolean } {
  const spacingM = radiusM / SAMPLES_PER_RADIUS;
  const middle = new Vector3();
  let samples = resampled(positions, spacingM);
  let round = 0;
  for (; round < MAX_ROUNDS; round++) {
    const tightness = tightnessOf(samples);
    if (!tightness.includes(1)) break;
    for (let pass = 0; pass < PASSES_PER_ROUND; pass++) {
      for (const [index, share] of tightness.entries()) {
        if (share > 0) samples[index].lerp(middle.lerpVectors(samples[index - 1], samples[index + 1], 0.5), share / 2);
      }
    }
    samples = resampled(samples, spacingM);
  }
  return { samples, isEased: round > 0 };
}
