// Water takes nearly all of a boat's speed, so a stall after it is cured by a conveyor, not by a taller lift before it.
import type { Train } from '../design/settings';
import type { Course } from '../ride/stepper';
import { noseM } from '../ride/train';
import type { Zone } from '../ride/zones';
import { nameAt, type Ridden } from './finding';

const isLift = ({ device }: Zone): boolean => device.kind === 'lift' || device.kind === 'cableLift';

export const isAfloatAt = ({ run }: Ridden, step: number): boolean =>
  run.cars?.some(({ immersionM }) => immersionM?.[step]) ?? false;

/** For a boat that stalls at `step`. Null if it has not been in the water, or has been launched since. */
export function conveyorHint(ride: Ridden & { course: Course; train: Train }, step: number): string | null {
  const { frontM } = ride.run;
  let wetStep = step;
  while (wetStep >= 0 && !isAfloatAt(ride, wetStep)) wetStep--;
  if (wetStep < 0) return null;
  const isSinceWater = ({ startM, endM }: Zone): boolean =>
    endM > frontM[wetStep] && startM < noseM(ride.train, frontM[step]);
  const drive = ride.course.zones.findLast(
    (zone) => isSinceWater(zone) && (isLift(zone) || zone.device.kind === 'launch'),
  );
  if (!drive) return 'Lift the boat out of the water with a Conveyor, from the palette’s Water and spin tab.';
  if (!isLift(drive)) return null;
  return `Make ${nameAt(ride, (drive.startM + drive.endM) / 2)} taller, or add another Conveyor before this part.`;
}
