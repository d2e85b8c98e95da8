// Two coasters that dispatch together, with light and heavy trains. Times are from the shared signal.
import { emptySeatIndices, operate, type Train } from '../../dynamics';
import { getsRound } from '../checks/unjudged';
import { conditionsOf, startOf } from '../report/report';
import type { ReviewSubject } from '../review/cases';
import { leavesRails } from '../ride/ride';
import { rideTimeOf } from '../ride/rideTime';
import { LOADS_PERCENT } from '../ride/running';
import { LEVEL_S, type LeadSample, type LeadSpell, leadOf, spellsOf } from './lead';
import { type NearMiss, nearMissesOf } from './nearMisses';
import { type Progress, progressOf } from './progress';
import { RacingTrain } from './RacingTrain';

type Both<Value> = [Value, Value];

/** `part` is the design's own load, where that is neither. */
export type Load = keyof typeof LOADS_PERCENT | 'part';

export interface Entrant {
  id: string;
  name: string;
  colour: string;
  dispatchS: number;
}

/** The race with one pairing of loads. */
export interface Heat {
  loads: Both<Load>;
  /** Null for a train that does not get round. */
  finishesS: Both<number | null>;
  /** Null for a dead heat, or if neither finishes. */
  winner: 0 | 1 | null;
  /** Null unless both finish, and then the lead is empty too. */
  marginS: number | null;
  lead: LeadSample[];
  spells: LeadSpell[];
  /** With any collisions. */
  nearMisses: NearMiss[];
}

export interface Race {
  /** By id, whichever of them is being described. */
  entrants: Both<Entrant>;
  /** The first is with the loads as designed. */
  heats: Heat[];
}

interface Runner {
  load: Load;
  train: RacingTrain;
  progress: Progress | null;
  /** Its progress is to an open end, which is a finish only on a test piece. */
  runsOff: boolean;
}

/** A coaster's lone train with each load, the design's own first. */
export interface Racer {
  entrant: Entrant;
  runners: Runner[];
}

function loadOf(train: Train): Load {
  if (train.loadPercent === LOADS_PERCENT.empty) return 'empty';
  return train.loadPercent === LOADS_PERCENT.full && emptySeatIndices(train).size === 0 ? 'full' : 'part';
}

export function racerOf({ design, track, options }: ReviewSubject): Racer {
  const { course, train: designed, operation } = conditionsOf(design, track, options);
  const dispatchS = operation.dispatch?.offsetS ?? 0;
  const runners = [...new Set<Load>([loadOf(designed), 'full', 'empty'])].map((load): Runner => {
    const train = load === 'part' ? designed : { ...designed, emptySeats: undefined, loadPercent: LOADS_PERCENT[load] };
    const setup = { train, ...startOf(design, options), endsAtRollback: true };
    const { run } = operate(course, setup, { ...operation, trains: 1 });
    const racing = new RacingTrain({ track, run, train }, dispatchS);
    const ride = { track, course, train, run };
    const runsOff = leavesRails(ride);
    const progress = runsOff || getsRound(ride) ? progressOf(racing, rideTimeOf(course, train, run).endS) : null;
    return { load, train: racing, progress, runsOff };
  });
  return { entrant: { id: design.id, name: design.name, colour: design.look.trainColour, dispatchS }, runners };
}

function heatOf(one: Runner, other: Runner): Heat {
  const [finishS, otherFinishS] = [one, other].map(({ progress }) => progress?.finishS ?? Infinity);
  const lead = one.progress && other.progress ? leadOf(one.progress, other.progress) : [];
  const isLevel = finishS === otherFinishS || Math.abs(finishS - otherFinishS) < LEVEL_S;
  const first = finishS < otherFinishS ? 0 : 1;
  return {
    loads: [one.load, other.load],
    finishesS: [one.progress?.finishS ?? null, other.progress?.finishS ?? null],
    winner: isLevel ? null : first,
    marginS: lead.length > 0 ? Math.abs(finishS - otherFinishS) : null,
    lead,
    spells: spellsOf(lead),
    nearMisses: nearMissesOf([one.train, other.train]),
  };
}

export function raceOf(racers: Both<Racer>, isOnTestPieces: boolean): Race {
  const [one, other] = racers.toSorted((a, b) => (a.entrant.id < b.entrant.id ? -1 : 1));
  const judged = (runner: Runner): Runner =>
    runner.runsOff && !isOnTestPieces ? { ...runner, progress: null } : runner;
  const pairings = one.runners.flatMap((runner) =>
    other.runners.map((rival): Both<Runner> => [judged(runner), judged(rival)]),
  );
  const tried = pairings.filter((pair, index) => index === 0 || pair.every(({ load }) => load !== 'part'));
  return { entrants: [one.entrant, other.entrant], heats: tried.map((pair) => heatOf(...pair)) };
}
