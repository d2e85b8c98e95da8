// What has driven a boat since it was last in the water.

import type { Course, Train, Zone } from '../../dynamics';
import { isLaunch, isLift, noseM } from '../../dynamics';
import { sectionNameAt } from '../findings/finding';
import type { Ridden } from '../ride/ride';
import type { AfterWater } from '../rules/journeyRules';

export const isAfloatAt = ({ run }: Ridden, step: number): boolean =>
  run.cars?.some(({ immersionM }) => immersionM?.[step]) ?? false;

/**
 * For a boat that stalls at `step`: the conveyor that it has taken since the water. Null if it has not been in the
 * water, or has been launched since.
 */
export function afterWaterAt(ride: Ridden & { course: Course; train: Train }, step: number): AfterWater | null {
  const { frontM } = ride.run;
  let wetStep = step;
  while (wetStep >= 0 && !isAfloatAt(ride, wetStep)) wetStep--;
  if (wetStep < 0) return null;
  const isSinceWater = ({ startM, endM }: Zone): boolean =>
    endM > frontM[wetStep] && startM < noseM(ride.train, frontM[step]);
  const drive = ride.course.zones.findLast(
    (zone) => isSinceWater(zone) && (isLift(zone.device) || isLaunch(zone.device)),
  );
  if (!drive) return { conveyor: null };
  return isLift(drive.device) ? { conveyor: sectionNameAt(ride.track, (drive.startM + drive.endM) / 2) } : null;
}
