// Designs as bare lists of points, and what is kept of them when they are opened again.
import { evenSteps } from '../../shared/core/math/scalar';
import { frameOf } from './designs';
import { reopened } from './reopening';

/** A point every `stepM` along the rails. A lap stops within a step of its first point. */
export function pointsOf(track, stepM) {
  const { lengthM, isClosed } = track.bones;
  const placesM = isClosed
    ? Array.from({ length: Math.ceil(lengthM / stepM) }, (_, step) => step * stepM)
    : evenSteps(lengthM, Math.round(lengthM / stepM));
  return placesM.map((atM) => frameOf(track, atM).position);
}

export const listOf = (positions, decimals, upAxis = 'y') =>
  positions
    .map(({ x, y, z }) => (upAxis === 'y' ? [x, y, z] : [x, -z, y]).map((value) => value.toFixed(decimals)).join(' '))
    .join('\n');

const WRITINGS = [
  { stepM: 1, decimals: 3 },
  { stepM: 2, decimals: 2 },
  { stepM: 5, decimals: 1 },
  { stepM: 3, decimals: 3 },
  { stepM: 10, decimals: 1 },
];

/** Successive turns go through the spacings, and have Y and Z up by turns. */
export function reopenedAsPoints(design, turn) {
  const { stepM, decimals } = WRITINGS[turn % WRITINGS.length];
  const upAxis = turn % 2 === 0 ? 'y' : 'z';
  const result = reopened(design, { textFor: (track) => listOf(pointsOf(track, stepM), decimals, upAxis) });
  const [wanted, got] = [result.source.summary, result.report.summary];
  return {
    ...result,
    stepM,
    lengthShare: got.lengthM / wanted.lengthM,
    isShapeKept:
      Math.abs(got.lengthM / wanted.lengthM - 1) < 0.03 &&
      got.isClosed === wanted.isClosed &&
      result.opened.answers.upAxis === upAxis,
    hasSameInversions: got.inversions === wanted.inversions,
  };
}
