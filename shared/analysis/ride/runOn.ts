// Where a circuit's other trains go once its run has ended.
import { betweenEntries, clamp, intervalOf, wrap } from '../../core';
import { frontBetweenM, STEP_S, STEPS_PER_SECOND } from '../../dynamics';
import { type Bones, copiesOf, placeOnTrack } from '../../geometry';

/** A train that runs on takes twice this long to stop. */
const STOPPING_S = 1.5;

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

/**
 * The front of one of the other trains, at any time. A run ends when its first train is home, but a longer ride beside
 * it goes on. So that no train is left hanging on the track, each other one then goes on as the first did, and stops in
 * the block that it started from.
 */
export function otherFrontAtM(lap: Lap, frontsM: Float64Array, timeS: number): number {
  const afterS = timeS - (frontsM.length - 1) * STEP_S;
  const lastM = frontBetweenM(frontsM, timeS * STEPS_PER_SECOND);
  if (afterS <= 0 || !lap.bones.isClosed || lap.bones.routing) return lastM;
  const [restM] = frontsM;
  const fromM = restM - wrap(restM - lastM, lap.bones.lengthM);
  if (fromM < lap.frontM[0]) return lastM;
  const [fromS, toS] = [timePassingS(lap, fromM), timePassingS(lap, restM)];
  const stoppingS = Math.min(STOPPING_S, toS - fromS);
  if (stoppingS <= 0) return lastM;
  // Its clock slows evenly to a stop in 2b seconds, and so has lost u²/4b after u of them.
  const brakingS = clamp(afterS - (toS - fromS - stoppingS), 0, 2 * stoppingS);
  const runS = Math.min(fromS + afterS, toS + stoppingS) - (brakingS * brakingS) / (4 * stoppingS);
  return lastM + betweenEntries(lap.frontM, runS * STEPS_PER_SECOND) - fromM;
}
