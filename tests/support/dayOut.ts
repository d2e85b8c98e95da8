// A recording as people really make one: begun in the queue, in a pocket, and stopped on the way out.
import { Quaternion, Vector3 } from 'three';
import { betweenEntries } from '../../shared/core/math/scalar';
import { randomOf } from './phone';

export const PHONE_HEADER = 'time,x,y,z';
export const RIDER_HEADER = 'Time,Lateral,Vertical,Longitudinal';

const UP = new Vector3(0, 1, 0);

/** Standing, walking and turning the phone, as acts of a length and a force on the seated rider's axes. */
function handlingOf({ next, normal, between }) {
  // A phone in a chest pocket points nearly as it will on the ride.
  const anyUp = () =>
    next() < 0.25 ? new Vector3(0.1 * normal(), 1, 0.2 * normal()) : new Vector3(normal(), normal(), normal());
  const acts = [];
  let up = UP;
  for (let count = Math.ceil(between(0, 3)); count > 0; count--) {
    const [from, to] = [up, anyUp().normalize()];
    const turn = new Quaternion().setFromUnitVectors(from, to);
    const [turnS, stepHz, bounceG] = [between(0.7, 4), between(1.5, 2.3), between(0.2, 0.5)];
    const sway = new Vector3(normal(), normal(), normal()).multiplyScalar(0.1);
    const turned = (timeS) => from.clone().applyQuaternion(new Quaternion().slerp(turn, timeS / turnS));
    const walked = (timeS) =>
      to
        .clone()
        .multiplyScalar(1 + bounceG * Math.sin(2 * Math.PI * stepHz * timeS))
        .addScaledVector(sway, Math.sin(Math.PI * stepHz * timeS));
    acts.push([turnS, turned]);
    if (next() < 0.7) acts.push([between(3, 15), walked]);
    if (next() < 0.8) acts.push([between(2, 45), () => to.clone()]);
    up = to;
  }
  return acts;
}

const lengthOf = (acts) => acts.reduce((sum, [lengthS]) => sum + lengthS, 0);

function feltAt(acts, timeS) {
  let leftS = timeS;
  for (const [lengthS, felt] of acts) {
    if (leftS <= lengthS) return felt(leftS);
    leftS -= lengthS;
  }
  return UP.clone();
}

/** Rows of seconds and g, on the phone's axes or on the rider's (lateral, vertical, longitudinal). `onCar` is at 60 Hz. */
export function dayOut(onCar, seed, { isOnRiderAxes = false, rateHz = 50 } = {}) {
  const random = randomOf(seed);
  const { next, normal, between } = random;
  const [before, after] = [0, 1].map(() => [[between(3, 40), () => UP.clone()], ...handlingOf(random)]);
  const startS = lengthOf(before);
  const endS = startS + (onCar.vertical.length - 1) / 60;
  const totalS = endS + lengthOf(after);
  const turn = isOnRiderAxes ? new Quaternion() : new Quaternion(normal(), normal(), normal(), normal()).normalize();
  const [gain, noiseG] = [isOnRiderAxes ? 1 : between(0.9, 1.1), between(0.005, 0.02)];
  // Each leaves at least 3 s of the wait next to the ride.
  const gaps = [
    [startS - 3 - between(0, startS - 3), -between(1, 15)],
    [endS + 3 + between(0, totalS - endS - 3), between(1, 15)],
  ]
    .filter(() => next() < 0.6)
    .map(([nearS, outS]) => [nearS, nearS + outS].sort((a, b) => a - b));
  const rows = [];
  for (let timeS = 0; timeS < totalS; timeS += between(0.7, 1.3) / rateHz) {
    if (timeS > 0 && gaps.some(([fromS, toS]) => timeS > fromS && timeS < toS)) continue;
    const ridden = () =>
      new Vector3(
        ...[onCar.lateral, onCar.vertical, onCar.longitudinal].map((values) =>
          betweenEntries(values, 60 * (timeS - startS)),
        ),
      );
    const felt =
      timeS < startS ? feltAt(before, startS - timeS) : timeS > endS ? feltAt(after, timeS - endS) : ridden();
    rows.push([
      timeS,
      ...felt
        .applyQuaternion(turn)
        .toArray()
        .map((forceG) => gain * forceG + noiseG * normal()),
    ]);
  }
  const [up, forward] = [UP.clone(), new Vector3(0, 0, 1)].map((axis) => axis.applyQuaternion(turn));
  return { rows, startS, endS, up, forward };
}
