// The trains, running for as long as the park is open. They keep a step ahead, so that a step knows where it ends.
import { max, min } from 'd3-array';
import { timePassingS } from '../../analysis';
import {
  type CarPlaces,
  carOfRow,
  carriedAt,
  dispatchTogether,
  frameBehind,
  latestMoves,
  moveToBody,
  STEP_S,
  STEPS_PER_SECOND,
  type Sway,
  swayAt,
  type TrackMoves,
  type TrackShares,
  Traffic,
  trackSharesAt,
  trafficOn,
} from '../../dynamics';
import { Frame } from '../../geometry';
import type { ParkCoaster } from '../physics/parkCoasters';
import type { Pose } from './anchor';
import type { TrackSnapshot, TrainSnapshot } from './snapshot';

/** Nobody wants to watch a station for the real dwell. */
const MAX_DWELL_S = 8;

/** One coaster after a step. */
interface Moment {
  trains: TrainSnapshot[];
  track?: TrackSnapshot;
}

type Trains = Iterator<Moment, never>;

/** When a coaster that races others dispatches: first after the delay, and then once in each period. */
interface Timetable {
  delaySteps: number;
  periodSteps: number;
}

const lapStepsOf = ({ run }: ParkCoaster): number => run.frontM.length - 1 + MAX_DWELL_S * STEPS_PER_SECOND;

/** The period is that of the group's longest ride, so that every lap is a race. */
function timetableOf(coaster: ParkCoaster, all: readonly ParkCoaster[]): Timetable | null {
  const group = all.filter(({ operation }) => dispatchTogether(operation, coaster.operation));
  if (group.length < 2) return null;
  const offsetS = ({ operation }: ParkCoaster): number => operation.dispatch?.offsetS ?? 0;
  const delayS = offsetS(coaster) - (min(group, offsetS) ?? 0);
  return { delaySteps: Math.round(delayS * STEPS_PER_SECOND), periodSteps: max(group, lapStepsOf) ?? 0 };
}

function placesOf(pivotM: CarPlaces['pivotM'], sway: Sway): CarPlaces<number[]> {
  return { pivotM, places: Object.fromEntries(Object.entries(sway).map(([freedom, { value }]) => [freedom, [value]])) };
}

const trackOf = ({ drawn, neighbour }: ParkCoaster, moves: TrackMoves | undefined, step: number): Moment['track'] =>
  drawn.network && moves && { neighbourId: neighbour?.id, moves: latestMoves(moves, step), step };

/** A ride that is no circuit, or that fails, is shown again and again. */
function* replayed(coaster: ParkCoaster, periodSteps: number): Trains {
  const { run, neighbour } = coaster;
  const last = run.frontM.length - 1;
  for (let count = 0; ; count++) {
    const step = Math.min(last, count % periodSteps);
    const cars = run.cars?.map((car) => placesOf(car.pivotM, swayAt(car, step)));
    const train = {
      neighbourId: neighbour?.id,
      frontM: run.frontM[step],
      carried: carriedAt(run.moves, 0, step),
      speedMps: run.speedMps[step],
      runTimeS: step * STEP_S,
      cars,
    };
    yield { trains: [train], track: trackOf(coaster, run.moves, step) };
  }
}

function* circulating(traffic: Traffic, coaster: ParkCoaster, afterStep: () => void): Trains {
  const { run, drawn, neighbour } = coaster;
  for (;;) {
    const frontsM = traffic.frontsM();
    const { moves, step } = traffic.interlocking;
    const track = trackOf(coaster, moves, step);
    const trains = traffic.trains.map(({ state }, index) => {
      const { freeCars } = state;
      return {
        neighbourId: neighbour?.id,
        frontM: frontsM[index],
        carried: carriedAt(track?.moves, index, step),
        speedMps: state.speedMps,
        runTimeS: timePassingS({ bones: drawn.bones, frontM: run.frontM }, frontsM[index]),
        cars: freeCars?.swaysAt(state, 0).map((sway, car) => placesOf(freeCars.cars[car].pivotM, sway)),
      };
    });
    yield { trains, track };
    if (!traffic.fault) traffic.advance();
    afterStep();
  }
}

function* delayed(trains: Trains, steps: number): Trains {
  const first = trains.next().value;
  for (let step = 0; step <= steps; step++) yield first;
  for (;;) yield trains.next().value;
}

function liveTrainsOf(coaster: ParkCoaster, timetable: Timetable | null): Trains {
  const { course, train, operation, run, trafficFault } = coaster;
  const { delaySteps = 0, periodSteps = lapStepsOf(coaster) } = timetable ?? {};
  const shortened = { trains: trafficFault ? 1 : operation.trains, dwellS: Math.min(MAX_DWELL_S, operation.dwellS) };
  const traffic = run.outcome === 'completed' && trafficOn(course, train, shortened);
  if (!(traffic instanceof Traffic)) return delayed(replayed(coaster, periodSteps), delaySteps);
  let step = 0;
  // A racer's train stands in the station until the signal, which lasts a second.
  const signal = (): void => {
    if (timetable) shortened.dwellS = ++step % periodSteps < STEPS_PER_SECOND ? 0 : Infinity;
  };
  return delayed(circulating(traffic, coaster, signal), delaySteps);
}

/** Trains count from 0, on through the coasters in the order given. */
export class LiveTrains {
  now: TrainSnapshot[] = [];
  next: TrainSnapshot[];
  /** For each train. */
  readonly coasters: ParkCoaster[];
  private readonly sources: Trains[];
  /** For each coaster. */
  private moments: Record<'now' | 'next', Moment[]>;

  constructor(private readonly all: readonly ParkCoaster[]) {
    this.sources = all.map((coaster) => liveTrainsOf(coaster, timetableOf(coaster, all)));
    const first = this.stepped();
    this.coasters = first.flatMap(({ trains }, index) => trains.map(() => all[index]));
    this.moments = { now: first, next: first };
    this.next = first.flatMap(({ trains }) => trains);
    this.advance();
  }

  get tracks(): TrackSnapshot[] {
    return this.moments.now.flatMap(({ track }) => track ?? []);
  }

  advance(): void {
    this.moments = { now: this.moments.next, next: this.stepped() };
    this.now = this.next;
    this.next = this.moments.next.flatMap(({ trains }) => trains);
  }

  carOfRow(train: number, row: number): number {
    return carOfRow(this.coasters[train].train, row);
  }

  /** Of a car's body. Cars count from 0. */
  poseOf(train: number, car: number, when: 'now' | 'next' = 'now'): Pose {
    const snapshot = this[when][train];
    const { bones, train: stock } = this.coasters[train].drawn;
    return moveToBody(frameBehind(bones, snapshot, car * stock.carLengthM, new Frame()), snapshot.cars?.[car], 0);
  }

  /** How a coaster's track stands now, and next. Coasters count from 0. */
  sharesOf(coaster: number): TrackShares[] {
    return [this.moments.now, this.moments.next].map((moments) => {
      const { track } = moments[coaster];
      return trackSharesAt(this.all[coaster].drawn.network, track?.moves, track?.step ?? 0);
    });
  }

  private stepped(): Moment[] {
    return this.sources.map((source) => source.next().value);
  }
}
