// A launch whose power fails at the worst moment.
//
// The later it fails, the further the train gets, so it may come to rest anywhere on its climb. It rolls back fastest
// from just short of a crest. So the train is let go from rest there, with no need to search for the moment.

import type { Span } from '../../geometry';
import type { Journey } from '../blocks/Journey';
import { loneTraffic } from '../blocks/opening';
import { Coasting } from '../course/coasting';
import type { Course } from '../course/course';
import { overlapM } from '../devices/overlap';
import { endsBlock, isLaunch, isStation } from '../devices/traits';
import { originalOf, type Zone } from '../devices/zones';
import type { TrackMoves } from '../network/trackMoves';
import { MAX_RIDE_S, type RideSetup } from '../stepper/simulate';
import { STEP_S, STEPS_PER_SECOND } from '../train/clock';
import type { Train } from '../train/trainFields';
import { type PowerCut, type Rollback, type RollbackEnding, UnpoweredTrain, unpoweredCourseOf } from './UnpoweredTrain';

/** With less pull than this, a train at rest on a crest is taken to stay there. */
const LEAST_ROLL_MPS2 = 0.05;
/** While a switch moves, the time of a failure matters as well as its speed, and one is tried this often. */
const TIMED_CUT_STEPS = STEPS_PER_SECOND / 4;

const GRAVENESS: Record<RollbackEnding['kind'], number> = {
  'no-rollback': 0,
  valleys: 1,
  caught: 2,
  'leaves-block': 3,
  'hits-switch': 4,
  'leaves-rails': 5,
};

export interface LaunchPass {
  /** On a route, the copy on which the train first meets it. */
  zone: Zone;
  /** From 1. */
  pass: number;
}

export interface FailedLaunch extends Rollback {
  /** When the pass begins. */
  step: number;
}

interface Moment extends PowerCut {
  isOnLaunch: boolean;
}

function ownRailsOf(journey: Journey): Span[] {
  const rails: Span[] = [];
  for (let count = journey.rearBlock; count <= journey.reserved; count++)
    rails.push(...journey.blockAt(count)[count < journey.block ? 'berth' : 'rails']);
  return rails;
}

/** Each step of the ride as it should go, from the start of a pass until the train turns or another device has it. */
function momentsOf(
  course: Course,
  setup: RideSetup,
  { zone, pass }: LaunchPass,
  hasOthers: boolean,
): { moments: Moment[]; moves: TrackMoves } {
  const traffic = loneTraffic(course, setup);
  const [journey] = traffic.trains;
  const touches = (each: Zone): boolean => overlapM(course.incline.bones, each, setup.train, journey.state.frontM) > 0;
  const copies = course.zones.filter((each) => originalOf(each) === originalOf(zone));
  let takers = course.zones.filter(({ device }) => isLaunch(device) || (endsBlock(device) && !isStation(device)));
  const [laps, moments]: [number, Moment[]] = [course.network?.laps.length ?? 1, []];
  let turnBacks: number | null = null;
  for (; !traffic.fault && !traffic.hasFinished && journey.laps < laps; traffic.advance()) {
    const { state } = journey;
    const { step } = traffic.interlocking;
    if (step > laps * MAX_RIDE_S * STEPS_PER_SECOND || (state.markM !== null && state.speedMps === 0 && laps === 1))
      break;
    if (state.speedMps === 0 && moments.length === 0) continue;
    if (turnBacks === null && touches(zone)) turnBacks = state.turnBacks + pass - 1;
    if (turnBacks === null || state.turnBacks < turnBacks) continue;
    if (state.turnBacks > turnBacks) break;
    const isOnLaunch = copies.some(touches);
    if (moments.length === 0) {
      if (!isOnLaunch) continue;
      takers = takers.filter((each) => !copies.includes(each) && !touches(each));
    }
    if (!isOnLaunch && (journey.standing || takers.some(touches))) break;
    const { frontM, speedMps } = state;
    const ownRails = hasOthers ? ownRailsOf(journey) : null;
    if (speedMps !== 0)
      moments.push({ step, frontM, speedMps, direction: speedMps > 0 ? 1 : -1, ownRails, isOnLaunch });
  }
  return { moments, moves: traffic.interlocking.moves };
}

/** The top of each climb that would send the train back with more energy than any before it. */
function cutsOnCrests({ incline }: Course, train: Train, moments: readonly Moment[]): PowerCut[] {
  const coasting = new Coasting(incline, train);
  const pullsMps2 = moments.map(
    ({ frontM, direction }) =>
      -direction * coasting.accelerationAt(frontM, 0, direction > 0 ? -1 : 1, coasting.loadAt(frontM, 0)),
  );
  let [energyJPerKg, mostJPerKg] = [0, -Infinity];
  return moments.flatMap((moment, index) => {
    energyJPerKg += pullsMps2[index] * Math.abs(moment.speedMps) * STEP_S;
    const isTop = pullsMps2[index] > LEAST_ROLL_MPS2 && !(pullsMps2[index + 1] > LEAST_ROLL_MPS2);
    if (!isTop || energyJPerKg <= mostJPerKg) return [];
    mostJPerKg = energyJPerKg;
    return { ...moment, speedMps: 0 };
  });
}

/** The worst that comes of it; null if the train never makes that pass. `hasOthers` is whether more trains run. */
export function failLaunch(
  course: Course,
  setup: RideSetup,
  launch: LaunchPass,
  hasOthers: boolean,
): FailedLaunch | null {
  const { moments, moves } = momentsOf(course, setup, launch, hasOthers);
  const [first] = moments;
  if (!first) return null;
  const timed = moments.filter(
    ({ step, isOnLaunch }) =>
      isOnLaunch &&
      step % TIMED_CUT_STEPS === 0 &&
      moves.switches.some(({ startStep, endStep }) => startStep <= step && step < endStep),
  );
  const unpowered = unpoweredCourseOf(course);
  const [worst] = [first, ...timed, ...cutsOnCrests(course, setup.train, moments)]
    .map((cut) => new UnpoweredTrain(unpowered, setup.train, cut, moves).roll())
    .sort(
      (a, b) =>
        GRAVENESS[b.ending.kind] - GRAVENESS[a.ending.kind] || b.endMps - a.endMps || b.fastestMps - a.fastestMps,
    );
  return { ...worst, step: first.step };
}
