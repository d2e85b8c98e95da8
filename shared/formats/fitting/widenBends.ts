// Widens the bends of a track that are too tight, and leaves the rest of it nearly where it is.
//
// It descends the energy E = ½∫e² ds, where e is the curvature in excess of what is wanted. That cuts a corner, but makes
// a loop or a helix larger, where drawing points towards their neighbours would shrink it to nothing.
import { Vector3 } from 'three';
import { BandMatrix, extremesOf } from '../../core';
import { curvaturesOf, lengthThrough, wrappedLap } from './polyline';

/** Each round aims this much wider than is wanted, so that the rounds come to an end. */
const AIM = 1.15;
const MAX_ROUNDS = 150;
/** In radii: how far from a tight place the track gives way, and how far a lap is continued past its seam. */
const REACH = { bend: 0.7, seam: 6 };
/** No step between samples changes in a round by more than this share of itself. */
const MOST_STRAIN = 0.15;
const END_STIFFNESS = 1e6;

/** The least radius that is wanted at each of a run of close samples. */
export type RadiiOf = (samples: readonly Vector3[]) => number[];

/** Solves (1/reach⁴ + d⁴/ds⁴) move = −∇E, which spreads each push smoothly over its reach. */
function movesOf(samples: readonly Vector3[], radiiM: readonly number[]): Vector3[] {
  const stiffness = new BandMatrix(samples.length, 2);
  const pushes = [0, 1, 2].map(() => new Float64Array(samples.length));
  const [before, after, inward, push] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  for (const end of [0, samples.length - 1]) stiffness.add(end, end, END_STIFFNESS);
  for (let index = 1; index + 1 < samples.length; index++) {
    const beforeM = before.subVectors(samples[index], samples[index - 1]).length();
    const afterM = after.subVectors(samples[index + 1], samples[index]).length();
    const spanM = (beforeM + afterM) / 2;
    const stencil = [1 / beforeM, -1 / beforeM - 1 / afterM, 1 / afterM];
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column <= row; column++)
        stiffness.add(index - 1 + row, index - 1 + column, (stencil[row] * stencil[column]) / spanM);
    }
    stiffness.add(index, index, spanM / (REACH.bend * radiiM[index]) ** 4);

    const curvaturePerM = before.angleTo(after) / spanM;
    const excessPerM = curvaturePerM - 1 / (AIM * radiiM[index]);
    if (excessPerM <= 0) continue;
    inward.subVectors(after.normalize(), before.normalize());
    // The energy here is span·(turn/span − wanted)²/2. It falls as either step swings outward, and as it grows.
    const stretch = (excessPerM * (curvaturePerM - excessPerM / 2)) / 2;
    const pushStep = (first: number, along: Vector3, swing: number): void => {
      push.copy(inward).projectOnPlane(along).setLength(swing).addScaledVector(along, stretch);
      for (const [axis, values] of pushes.entries()) {
        values[first] -= push.getComponent(axis);
        values[first + 1] += push.getComponent(axis);
      }
    };
    pushStep(index - 1, before, excessPerM / beforeM);
    pushStep(index, after, -excessPerM / afterM);
  }
  stiffness.solveInPlace(pushes);
  return samples.map((_, index) => new Vector3(pushes[0][index], pushes[1][index], pushes[2][index]));
}

function widenedOnce(samples: readonly Vector3[], radiiM: readonly number[], isLap: boolean): Vector3[] {
  const laps = Math.min(1, (REACH.seam * extremesOf(radiiM).max) / lengthThrough(samples));
  const overlap = isLap ? Math.ceil(laps * samples.length) : 0;
  const moves = isLap
    ? movesOf(wrappedLap(samples, overlap), wrappedLap(radiiM, overlap)).slice(overlap, -overlap)
    : movesOf(samples, radiiM);
  const strains = samples.slice(1).map((to, at) => moves[at + 1].distanceTo(moves[at]) / to.distanceTo(samples[at]));
  const share = Math.min(1, MOST_STRAIN / extremesOf(strains).max);
  const moved = samples.map((sample, index) => sample.clone().addScaledVector(moves[index], share));
  return isLap ? moved.with(-1, moved[0]) : moved;
}

/** Null if no bend is too tight. */
export function withWiderBends(positions: Vector3[], radiiOf: RadiiOf, isLap: boolean): Vector3[] | null {
  let samples = positions;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const radiiM = radiiOf(samples);
    if (curvaturesOf(samples, isLap).every((curvaturePerM, index) => curvaturePerM * radiiM[index] <= 1)) break;
    samples = widenedOnce(samples, radiiM, isLap);
  }
  return samples === positions ? null : samples;
}
