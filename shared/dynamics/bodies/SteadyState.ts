// Skips the steps of a car in a steady state: one that has settled, and moves at constant speed along uniform track.
import { BONE_SPACING_M } from '../../geometry';
import { STEP_S } from '../train/clock';
import { type FreeCar, STEADY, type StepTravel } from './freeCar';

export class SteadyState {
  /** How many steps have been skipped since the car settled. */
  steps = 0;
  /** NaN while the car has not settled. */
  private speedMps = Number.NaN;
  /** The track is known to be uniform this far, in the direction of travel. */
  private uniformToM = 0;

  constructor(private readonly car: FreeCar) {}

  /** Call after each step that was not skipped. */
  beginIfSettled({ fromMps, toMps, toM }: StepTravel): void {
    const isSettled = this.car.isSettled && Math.abs(toMps - fromMps) < STEADY * STEP_S;
    this.speedMps = isSettled && this.car.feelsSameAt(toM) ? toMps : Number.NaN;
    this.uniformToM = toM;
    this.steps = 0;
  }

  /** Whether this step can be skipped. */
  covers({ toMps, toM }: StepTravel): boolean {
    if (!(Math.abs(toMps - this.speedMps) < STEADY)) return false;
    const direction = toMps < 0 ? -1 : 1;
    while (direction * (toM - this.uniformToM) > 0) {
      this.uniformToM += direction * BONE_SPACING_M;
      if (!this.car.feelsSameAt(this.uniformToM)) return false;
    }
    this.steps++;
    return true;
  }
}
