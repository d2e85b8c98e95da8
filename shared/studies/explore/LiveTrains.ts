// The trains, running for as long as the park is open. They keep a step ahead, so that a step knows where it ends.
import type { Report } from '../../analysis';
import { betweenSorted, wrap } from '../../core';
import {
  type CarPlaces,
  carOfRow,
  moveToBody,
  STEP_S,
  STEPS_PER_SECOND,
  type Sway,
  swayAt,
  Traffic,
  trafficOn,
} from '../../dynamics';
import { Frame, frameAt } from '../../geometry';
import type { Pose } from './anchor';
import type { TrainSnapshot } from './snapshot';

/** Nobody wants to watch a station for the real dwell. */
const MAX_DWELL_S = 8;

type Trains = Iterator<TrainSnapshot[], never>;

function placesOf(pivotM: CarPlaces['pivotM'], sway: Sway): CarPlaces<number[]> {
  return { pivotM, places: Object.fromEntries(Object.entries(sway).map(([freedom, { value }]) => [freedom, [value]])) };
}

/** A ride that is no plain circuit, or that fails, is shown again and again. */
function* replayed({ run }: Report): Trains {
  const last = run.frontM.length - 1;
  for (let count = 0; ; count++) {
    const step = Math.min(last, count % (last + MAX_DWELL_S * STEPS_PER_SECOND));
    const cars = run.cars?.map((car) => placesOf(car.pivotM, swayAt(car, step)));
    yield [{ frontM: run.frontM[step], speedMps: run.speedMps[step], runTimeS: step * STEP_S, cars }];
  }
}

function* circulating(traffic: Traffic, { run, track }: Report): Trains {
  const timesS = run.frontM.map((_, step) => step * STEP_S);
  const [startM] = run.frontM;
  for (;;) {
    const frontsM = traffic.frontsM();
    yield traffic.trains.map(({ state }, index) => {
      const { freeCars } = state;
      return {
        frontM: frontsM[index],
        speedMps: state.speedMps,
        runTimeS: betweenSorted(run.frontM, timesS, startM + wrap(frontsM[index] - startM, track.bones.lengthM)),
        cars: freeCars?.swaysAt(state, 0).map((sway, car) => placesOf(freeCars.cars[car].pivotM, sway)),
      };
    });
    if (!traffic.fault) traffic.advance();
  }
}

export class LiveTrains {
  now: TrainSnapshot[];
  next: TrainSnapshot[];
  private readonly source: Trains;

  constructor(private readonly report: Report) {
    const { course, train, operation, run, trafficFault } = report;
    const shortened = { trains: trafficFault ? 1 : operation.trains, dwellS: Math.min(MAX_DWELL_S, operation.dwellS) };
    const traffic = run.outcome === 'completed' && trafficOn(course, train, shortened);
    this.source = traffic instanceof Traffic ? circulating(traffic, report) : replayed(report);
    this.now = this.source.next().value;
    this.next = this.source.next().value;
  }

  advance(): void {
    this.now = this.next;
    this.next = this.source.next().value;
  }

  carOfRow(row: number): number {
    return carOfRow(this.report.train, row);
  }

  /** Of a car's body. Trains and cars count from 0. */
  poseOf(train: number, car: number, when: 'now' | 'next' = 'now'): Pose {
    const { frontM, cars } = this[when][train];
    const rails = frameAt(this.report.track.bones, frontM - car * this.report.train.carLengthM, new Frame());
    return moveToBody(rails, cars?.[car], 0);
  }
}
