// A train's pass over some rails of a network, put as it would be on plain track.
import { type Train, trainSpanM } from '../dynamics';
import { type Copy, copiesOf, LEG_JUMP_M, legsOf, type Routing, type Span } from '../geometry';
import type { TrainPath } from './energyHeights';

/** A train's middle may be this far beyond the leg that it is on. */
const OVERHANG_M = 4;

export interface Pass {
  /** Of the run that it is part of. */
  firstStep: number;
  /** The leading car, as a distance along the rails. It runs on past the ends of their segment. */
  frontM: Float64Array;
  /** The way that the rails were laid. */
  speedMps: Float64Array;
  outcome: TrainPath['run']['outcome'];
  /** The train's last car leads. */
  isBackwards: boolean;
}

/** How far something is behind the leading car, given how far it is behind the front one. */
export const behindLeadM = (train: Train, { isBackwards }: Pass, setbackM: number): number =>
  isBackwards ? trainSpanM(train) - setbackM : setbackM;

/** Every stretch of the run in which the train is on a leg with these rails, and does not go against them. */
function passesOn(routing: Routing, { train, run }: TrainPath, span: Span): Pass[] {
  const legs = legsOf(routing);
  const copies = copiesOf(routing, span).map((copy) => ({
    ...copy,
    leg: legs.findLast(({ startM }) => startM - OVERHANG_M <= copy.startM) ?? copy,
  }));
  const spanM = trainSpanM(train);
  const copyNear = (middleM: number): Copy | undefined => {
    const apartM = ({ startM, endM }: Span): number => Math.abs((startM + endM) / 2 - middleM);
    return copies
      .filter(({ leg }) => middleM > leg.startM - OVERHANG_M && middleM < leg.endM + OVERHANG_M)
      .sort((one, other) => apartM(one) - apartM(other))[0];
  };
  const passes: { firstStep: number; frontM: number[]; speedMps: number[]; isBackwards: boolean }[] = [];
  // A train that has stalled may rock to and fro over the same rails.
  for (let step = 0; step < (run.rollbackStep ?? run.frontM.length); step++) {
    const copy = copyNear(run.frontM[step] - spanM / 2);
    const speedMps = copy?.isReversed ? -run.speedMps[step] : run.speedMps[step];
    if (!copy || speedMps < 0) continue;
    const { isReversed: isBackwards } = copy;
    const leadM = span.startM + (isBackwards ? copy.endM - run.frontM[step] + spanM : run.frontM[step] - copy.startM);
    const last = passes.at(-1);
    const goesOn =
      last?.isBackwards === isBackwards &&
      last.firstStep + last.frontM.length === step &&
      Math.abs(leadM - last.frontM[last.frontM.length - 1]) < LEG_JUMP_M;
    if (!goesOn) passes.push({ firstStep: step, frontM: [], speedMps: [], isBackwards });
    passes[passes.length - 1].frontM.push(leadM);
    passes[passes.length - 1].speedMps.push(speedMps + 0);
  }
  return passes.map(({ frontM, speedMps, ...pass }) => ({
    ...pass,
    frontM: Float64Array.from(frontM),
    speedMps: Float64Array.from(speedMps),
    outcome: pass.firstStep + frontM.length === run.frontM.length ? run.outcome : 'stopped',
  }));
}

/**
 * The pass that takes the train furthest over some rails of one segment, the way that they were laid. Of several, it is
 * the last. Null if there is none. On plain track it is the whole run.
 */
export function passOver(ride: TrainPath, span: Span): Pass | null {
  const { track, train, run } = ride;
  if (!track.bones.routing) {
    const [frontM, speedMps] = [run.frontM, run.speedMps].map((column) =>
      column instanceof Float64Array ? column : new Float64Array(column),
    );
    return { firstStep: 0, frontM, speedMps, outcome: run.outcome, isBackwards: false };
  }
  const [fromM, toM] = [span.startM - train.carLengthM, span.endM + trainSpanM(train)];
  const coveredM = ({ frontM }: Pass): number => Math.min(toM, frontM[frontM.length - 1]) - Math.max(fromM, frontM[0]);
  const passes = passesOn(track.bones.routing, ride, span).filter((pass) => coveredM(pass) > 0);
  return passes.sort((one, other) => coveredM(one) - coveredM(other)).at(-1) ?? null;
}
