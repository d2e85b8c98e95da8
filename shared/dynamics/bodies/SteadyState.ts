// A car that has settled, and goes on at one speed along track that does not change, has nothing left to work out.
import { BONE_SPACING_M } from '../../geometry';
import { STEP_S } from '../train/clock';
import { type FreeCar, STEADY, type StepTravel } from './freeCar';

export class SteadyState {
  /** How many steps the car has been spared since it settled. */
  steps = 0;
  /** NaN while the car has not settled. */
  private speedMps = Number.NaN;
  /** The track has been looked at this far, in the direction of travel. */
  private knownToM = 0;

  constructor(private readonly car: FreeCar) {}

  /** After a step that the car has taken. */
  beginIfSettled({ fromMps, toMps, toM }: StepTravel): void {
    const isSettled = this.car.isSettled && Math.abs(toMps - fromMps) < STEADY * STEP_S;
    this.speedMps = isSettled && this.car.feelsSameAt(toM) ? toMps : Number.NaN;
    this.knownToM = toM;
    this.steps = 0;
  }

  /** Whether the car can be spared this step. */
  covers({ toMps, toM }: StepTravel): boolean {
    if (!(Math.abs(toMps - this.speedMps) < STEADY)) return false;
    const direction = toMps < 0 ? -1 : 1;
    while (direction * (toM - this.knownToM) > 0) {
      this.knownToM += direction * BONE_SPACING_M;
      if (!this.car.feelsSameAt(this.knownToM)) return false;
    }
    this.steps++;
    return true;
  }
}
