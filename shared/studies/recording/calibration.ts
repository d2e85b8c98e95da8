// A sensor that does not read 1 g at rest.
import { Vector3 } from 'three';
import { mapTriple, type Samples } from '../../analysis';
import { across, liftOf } from './heading';
import { type Phases, type SteadyPeriod, secondsOf, steadyAfter, steadyBefore } from './phases';

/** Phones are this far out as a rule, and correcting less would add as much error as it took away. */
const ORDINARY_ERROR_G = 0.03;
/** The strong forces of a ride point up only to within about this, so a smaller offset across them is not seen. */
const LEAST_OFFSET_ACROSS_G = 0.07;
/** The reading in a shorter rest is less sure. */
const BRIEF_REST_S = 4;
const SAME_SIZE_G = 0.008;
const LEAST_NAMED_SHARE = 0.1;

/** The true force is (reading − offset) × gain. */
export interface Calibration {
  offsetG: Vector3;
  gain: number;
  note: string;
}

/** How far from 1 g the steady stretches before and after the ride then read, as a root mean square over time. */
function missGOf({ offsetG, gain }: Calibration, phases: Phases): number {
  let [sum, totalS] = [0, 0];
  for (const stretch of [...steadyBefore(phases), ...steadyAfter(phases)]) {
    sum += secondsOf(stretch) * (gain * stretch.forceG.distanceTo(offsetG) - 1) ** 2;
    totalS += secondsOf(stretch);
  }
  return Math.sqrt(sum / totalS);
}

function describeOffset(offsetG: Vector3): string {
  const parts = offsetG
    .toArray()
    .flatMap((partG, axis) =>
      Math.abs(partG) < LEAST_NAMED_SHARE * offsetG.length()
        ? []
        : `${'xyz'[axis]} axis reads ${Math.abs(partG).toFixed(2)} g too ${partG > 0 ? 'high' : 'low'}`,
    );
  return `The sensor’s ${parts.join(' and its ')}`;
}

/**
 * A wrong gain reads the same on the lift as in the station, and in line with the ride's strong forces. An offset
 * moves the reading at rest but not the way that those vary, and is all that it has beyond 1 g along them.
 * It is not believed if it leaves the other steady stretches further from 1 g than a gain does. Null if all is well.
 */
export function calibrationOf(station: SteadyPeriod, phases: Phases): Calibration | null {
  const restG = station.forceG;
  const sizeG = restG.length();
  if (Math.abs(sizeG - 1) < ORDINARY_ERROR_G * (secondsOf(station) < BRIEF_REST_S ? 2 : 1)) return null;
  const atRest = `${sizeG.toFixed(2)} g at rest`;
  const note = `The sensor reads ${atRest}, so all forces were scaled to make that 1 g.`;
  const byGain = { offsetG: new Vector3(), gain: 1 / sizeG, note };
  const { strongDirection } = phases;
  const lift = liftOf(phases, restG.clone().normalize());
  const isSameOnLift = lift && Math.abs(lift.forceG.length() - sizeG) < SAME_SIZE_G;
  if (!strongDirection || isSameOnLift || across(restG, strongDirection).length() <= LEAST_OFFSET_ACROSS_G)
    return byGain;

  const offsetG = restG.clone().sub(strongDirection);
  const offsetNote = `${describeOffset(offsetG)}, which was corrected. Together, the three axes gave ${atRest} and now give 1 g.`;
  const byOffset = { offsetG, gain: 1, note: offsetNote };
  return missGOf(byOffset, phases) < missGOf(byGain, phases) + SAME_SIZE_G ? byOffset : byGain;
}

export function calibrated({ timesS, axes }: Samples, { offsetG, gain }: Omit<Calibration, 'note'>): Samples {
  const corrected = mapTriple(axes, (values, axis) =>
    values.map((value) => (value - offsetG.getComponent(axis)) * gain),
  );
  return { timesS, axes: corrected };
}
