// The moment of the ridden train's run that matches where another train is.
import { clamp, intervalOf, wrap } from '../../core';
import { STEP_S } from '../../dynamics';
import { type Bones, copiesOf, placeOnTrack } from '../../geometry';

/** With the ridden train's front at each step. */
interface Lap {
  bones: Bones;
  frontM: Float64Array;
}

const stepsByMetre = new WeakMap<Float64Array, Map<number, number>>();

/** On the same leg or, if the ridden train takes another, on the same rails. Where it never goes, it is the start. */
function stepPassingOnRoute({ bones, frontM }: Lap, otherFrontM: number): number {
  // Backwards, so that each metre keeps its first step.
  const steps =
    stepsByMetre.get(frontM) ??
    new Map([...frontM].map((atM, step): [number, number] => [Math.round(atM), step]).reverse());
  stepsByMetre.set(frontM, steps);
  const railsM = placeOnTrack(bones, otherFrontM);
  const copies = bones.routing ? copiesOf(bones.routing, { startM: railsM, endM: railsM }) : [];
  const metres = [otherFrontM, ...copies.map(({ startM }) => startM)].flatMap((atM) => [
    Math.round(atM),
    Math.round(atM) + 1,
  ]);
  return metres.map((metre) => steps.get(metre)).find((step) => step !== undefined) ?? 0;
}

/** When the ridden train is where another is now. */
export function timePassingS({ bones, frontM }: Lap, otherFrontM: number): number {
  if (bones.routing) return STEP_S * stepPassingOnRoute({ bones, frontM }, otherFrontM);
  const distanceM = frontM[0] + wrap(otherFrontM - frontM[0], bones.lengthM);
  const step = intervalOf(frontM, distanceM);
  return STEP_S * (step + clamp((distanceM - frontM[step]) / (frontM[step + 1] - frontM[step]) || 0, 0, 1));
}
