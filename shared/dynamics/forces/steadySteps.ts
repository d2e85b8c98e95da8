// The long stretches of a run in which a car's forces do not change, and so need working out only once.
import { type Bones, boneCount, Frame, readBone } from '../../geometry';
import { feelAlike, STEADY } from '../bodies/freeCar';
import { moveCarrying } from '../network/trackMoves';
import type { Run } from '../stepper/run';
import { STEPS_PER_SECOND } from '../train/clock';
import type { Coupling } from '../train/train';

/** With both of its ends. */
export interface StepRange {
  first: number;
  last: number;
}

/** A shorter range saves too little to be worth skipping. */
const LEAST_STEPS = 10 * STEPS_PER_SECOND;

const uniformStarts = new WeakMap<Bones, Int32Array>();

/** For each bone, the first bone of the uniform length of track that it ends. */
function uniformStartsOf(bones: Bones): Int32Array {
  let firsts = uniformStarts.get(bones);
  if (firsts) return firsts;
  firsts = new Int32Array(boneCount(bones));
  const [start, frame] = [readBone(bones.data, 0, new Frame()), new Frame()];
  for (let bone = 1; bone < firsts.length; bone++) {
    firsts[bone] = feelAlike(start, readBone(bones.data, bone, frame)) ? firsts[bone - 1] : bone;
    if (firsts[bone] === bone) start.copy(frame);
  }
  uniformStarts.set(bones, firsts);
  return firsts;
}

/** Splits a range of steps wherever one is not like the first of its part, and keeps the long parts. */
function longParts({ first, last }: StepRange, isLike: (step: number, first: number) => boolean): StepRange[] {
  const parts: StepRange[] = [];
  for (let start = first, step = first + 1; step <= last + 1; step++) {
    if (step <= last && isLike(step, start)) continue;
    if (step - start > LEAST_STEPS) parts.push({ first: start, last: step - 1 });
    start = step;
  }
  return parts;
}

/** Returns a function that lists a car's steady ranges. Cars count from 0. */
export function steadyStepsIn(bones: Bones, run: Run, { carLengthM }: Coupling): (car: number) => StepRange[] {
  const { frontM, speedMps, accelerationMps2, cars, moves } = run;
  const atOneSpeed = longParts(
    { first: 0, last: frontM.length - 1 },
    (step, first) =>
      !moveCarrying(moves, 0, step) &&
      !moveCarrying(moves, 0, first) &&
      Math.abs(speedMps[step] - speedMps[first]) + Math.abs(accelerationMps2[step] - accelerationMps2[first]) < STEADY,
  );
  return (car) =>
    atOneSpeed.flatMap((steps) => {
      const isSteady = cars?.[car].isSteady;
      if (isSteady) return longParts(steps, (step) => isSteady[step] === 1);
      // A car feels the track under both of its ends. Past the track's own ends, or on a later lap, there is no entry.
      const firsts = uniformStartsOf(bones);
      const [bonesPerM, setbackM] = [1 / bones.spacingM, car * carLengthM];
      const reach = Math.ceil((carLengthM / 2) * bonesPerM) + 1;
      return longParts(steps, (step, first) => {
        const from = Math.floor((frontM[first] - setbackM) * bonesPerM);
        const to = Math.floor((frontM[step] - setbackM) * bonesPerM);
        const rear = Math.min(from, to) - reach;
        const front = Math.max(from, to) + reach;
        return rear >= 0 && front < firsts.length && firsts[front] <= rear;
      });
    });
}

/** The ranges of a run that lie between the steady ones. Each includes the steady step on either side. */
export function gapsBetween(steady: readonly StepRange[], steps: number): StepRange[] {
  return [...steady, null].map((next, index) => ({
    first: index === 0 ? 0 : steady[index - 1].last,
    last: next ? next.first : steps - 1,
  }));
}
