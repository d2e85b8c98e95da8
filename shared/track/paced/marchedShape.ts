// From the footsteps of a march to a shape.
import { Vector3 } from 'three';
import { intervalOf } from '../../math/scalar';
import { BONE_STRIDE, turnBetweenBones, writeBone } from '../bones';
import type { BuiltCurves } from '../curves/curveSection';
import { PLACE_FIELDS } from '../curves/keyframes';
import { Frame } from '../frame';
import { OutOfSpeed, type Shape } from '../shape';
import type { Footstep, March, Route } from './march';

const MIN_FOOTSTEPS = 4;

/** The first two derivatives of the parabola through a footstep's rate and its neighbours'. */
export function rateDerivativesAt(footsteps: readonly Footstep[], index: number): { slope: Vector3; bend: Vector3 } {
  const first = Math.min(Math.max(0, index - 1), footsteps.length - 3);
  const [a, b, c] = [footsteps[first], footsteps[first + 1], footsteps[first + 2]];
  const slope = new Vector3().subVectors(b.rate, a.rate).divideScalar(b.lineM - a.lineM);
  const bend = new Vector3().subVectors(c.rate, b.rate).divideScalar(c.lineM - b.lineM);
  bend.sub(slope).multiplyScalar(2 / (c.lineM - a.lineM));
  return { slope: slope.addScaledVector(bend, footsteps[index].lineM - (a.lineM + b.lineM) / 2), bend };
}

function describeCut({ footsteps }: March, { over, extent }: Route): string {
  const { unit } = PLACE_FIELDS[over];
  const reached = footsteps[footsteps.length - 1].at;
  return `runs out of speed after ${reached.toFixed(1)} ${unit} of its ${extent.toFixed(1)} ${unit}, and stops there.`;
}

export function checkStarted({ footsteps }: March): void {
  if (footsteps.length < MIN_FOOTSTEPS) throw new OutOfSpeed('is reached too slowly for its curves.');
}

/** The slopes at the ends can be given, where the footsteps' own would not do. */
export function marchedShape(
  marched: March,
  route: Route,
  starts: BuiltCurves['starts'],
  endSlopes: { entry?: Vector3; exit?: Vector3 } = {},
): Shape {
  checkStarted(marched);
  const { footsteps } = marched;
  const last = footsteps.length - 1;
  const data = new Float64Array(footsteps.length * BONE_STRIDE);
  const frame = new Frame();
  for (const [index, { orientation, rate }] of footsteps.entries()) {
    const given = (index === 0 && endSlopes.entry) || (index === last && endSlopes.exit);
    frame.orientation.copy(orientation);
    frame.rate.copy(rate);
    frame.rateSlope.copy(given || rateDerivativesAt(footsteps, index).slope);
    writeBone(data, index, frame);
  }
  const linesM = footsteps.map(({ lineM }) => lineM);
  return {
    lengthM: linesM[last],
    orientAt(distanceM, out) {
      const index = intervalOf(linesM, distanceM);
      const spanM = linesM[index + 1] - linesM[index];
      turnBetweenBones(data, index, spanM, (distanceM - linesM[index]) / spanM, out);
    },
    curves: { starts, places: footsteps.map(({ at }) => at), distancesM: footsteps.map(({ railM }) => railM) },
    speedsMps: footsteps.map(({ speedMps }) => speedMps),
    cutShort: marched.isCutShort ? describeCut(marched, route) : undefined,
  };
}
