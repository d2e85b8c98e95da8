// The trains, running for as long as the park is open. They keep a step ahead, so that a step knows where it ends.
import { max, min } from 'd3-array';
import { betweenSorted, wrap } from '../../core';
import {
  type CarPlaces,
  carOfRow,
  dispatchTogether,
  moveToBody,
  STEP_S,
  STEPS_PER_SECOND,
  type Sway,
  swayAt,
  Traffic,
  trafficOn,
} from '../../dynamics';
import { Frame, frameAt } from '../../geometry';
import type { ParkCoaster } from '../physics/parkCoasters';
import type { Pose } from './anchor';
import type { TrainSnapshot } from './snapshot';

/** Nobody wants to watch a station for the real dwell. */
const MAX_DWELL_S = 8;

type Trains = Iterator<TrainSnapshot[], never>;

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

/** A ride that is no plain circuit, or that fails, is shown again and again. */
function* replayed({ run, neighbour }: ParkCoaster, periodSteps: number): Trains {
  const last = run.frontM.length - 1;
  for (let count = 0; ; count++) {
    const step = Math.min(last, count % periodSteps);
    const cars = run.cars?.map((car) => placesOf(car.pivotM, swayAt(car, step)));
    yield [
      {
        neighbourId: neighbour?.id,
        frontM: run.frontM[step],
        speedMps: run.speedMps[step],
        runTimeS: step * STEP_S,
        cars,
      },
    ];
  }
}

function* circulating(traffic: Traffic, { run, drawn, neighbour }: ParkCoaster, afterStep: () => void): Trains {
  const timesS = run.frontM.map((_, step) => step * STEP_S);
  const [startM] = run.frontM;
  for (;;) {
    const frontsM = traffic.frontsM();
    yield traffic.trains.map(({ state }, index) => {
      const { freeCars } = state;
      return {
        neighbourId: neighbour?.id,
        frontM: frontsM[index],
        speedMps: state.speedMps,
        runTimeS: betweenSorted(run.frontM, timesS, startM + wrap(frontsM[index] - startM, drawn.bones.lengthM)),
        cars: freeCars?.swaysAt(state, 0).map((sway, car) => placesOf(freeCars.cars[car].pivotM, sway)),
      };
    });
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
  now: TrainSnapshot[];
  next: TrainSnapshot[];
  /** For each train. */
  readonly coasters: ParkCoaster[];
  private readonly sources: Trains[];

  constructor(coasters: readonly ParkCoaster[]) {
    this.sources = coasters.map((coaster) => liveTrainsOf(coaster, timetableOf(coaster, coasters)));
    const first = this.sources.map((source) => source.next().value);
    this.coasters = first.flatMap((trains, index) => trains.map(() => coasters[index]));
    this.now = first.flat();
    this.next = this.stepped();
  }

  advance(): void {
    this.now = this.next;
    this.next = this.stepped();
  }

  carOfRow(train: number, row: number): number {
    return carOfRow(this.coasters[train].train, row);
  }

  /** Of a car's body. Cars count from 0. */
  poseOf(train: number, car: number, when: 'now' | 'next' = 'now'): Pose {
    const { frontM, cars } = this[when][train];
    const { bones, train: stock } = this.coasters[train].drawn;
    return moveToBody(frameAt(bones, frontM - car * stock.carLengthM, new Frame()), cars?.[car], 0);
  }

  private stepped(): TrainSnapshot[] {
    return this.sources.flatMap((source) => source.next().value);
  }
}
