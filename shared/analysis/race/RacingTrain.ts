// One train of a race, on the clock that starts at the shared signal.
import { Quaternion, Vector3 } from 'three';
import { clamp, lerp } from '../../core';
import { CarPose, STEP_S, STEPS_PER_SECOND } from '../../dynamics';
import { placeOnTrack } from '../../geometry';
import { carBounds } from '../../structure';
import { sectionNameAt } from '../findings/finding';
import type { SeatedRide } from '../ride/ride';
import { CarBox } from './CarBox';

const ORIGIN = new Vector3();
const [position, orientation] = [new Vector3(), new Quaternion()];

export interface CarPlace {
  /** From 1 at the front. */
  car: number;
  distanceM: number;
  section: string;
}

/** Cars count from 0. Offsets need not be whole steps, so a car is placed between two. */
export class RacingTrain {
  readonly endS: number;
  private readonly pose: CarPose;
  private readonly boxes: CarBox[];

  constructor(
    readonly ride: SeatedRide,
    readonly startS: number,
  ) {
    const { track, run, train } = ride;
    this.endS = startS + (run.frontM.length - 1) * STEP_S;
    this.pose = new CarPose(track.bones, run, train);
    this.boxes = Array.from({ length: train.cars }, () => new CarBox(carBounds(train)));
  }

  boxAt(car: number, timeS: number): CarBox {
    const { step, next, share } = this.stepsAt(timeS);
    const { frame } = this.pose.moveTo(car, step);
    position.copy(frame.position);
    orientation.copy(frame.orientation);
    this.pose.moveTo(car, next);
    return this.boxes[car].place(position.lerp(frame.position, share), orientation.slerp(frame.orientation, share));
  }

  boxesAt(timeS: number): CarBox[] {
    return this.boxes.map((_, car) => this.boxAt(car, timeS));
  }

  velocityAt(car: number, timeS: number): Vector3 {
    const { step, next, share } = this.stepsAt(timeS);
    const before = this.pose.moveTo(car, step).velocityOf(ORIGIN, new Vector3());
    return before.lerp(this.pose.moveTo(car, next).velocityOf(ORIGIN, new Vector3()), share);
  }

  placeAt(car: number, timeS: number): CarPlace {
    const { track, run, train } = this.ride;
    const { step, share } = this.stepsAt(timeS);
    // By its speed, since `frontM` jumps where a route passes from one leg to the next.
    const frontM = lerp(run.frontM[step], run.frontM[step] + run.speedMps[step] * STEP_S, share);
    const carM = frontM - car * train.carLengthM;
    return { car: car + 1, distanceM: placeOnTrack(track.bones, carM), section: sectionNameAt(track, carM) };
  }

  private stepsAt(timeS: number): { step: number; next: number; share: number } {
    const last = this.ride.run.frontM.length - 1;
    const exact = clamp((timeS - this.startS) * STEPS_PER_SECOND, 0, last);
    const step = Math.floor(exact);
    return { step, next: Math.min(step + 1, last), share: exact - step };
  }
}
