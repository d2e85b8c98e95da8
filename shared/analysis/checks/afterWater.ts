// What has driven a boat since it was last in the water.

import type { Course, Train, Zone } from '../../dynamics';
import { isLaunch, isLift, overlapM } from '../../dynamics';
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
  const drives = ride.course.zones.filter(({ device }) => isLift(device) || isLaunch(device));
  let drive: Zone | undefined;
  for (let since = step; since >= wetStep && !drive; since--)
    drive = drives.findLast((zone) => overlapM(ride.track.bones, zone, ride.train, frontM[since]) > 0);
  if (!drive) return { conveyor: null };
  return isLift(drive.device) ? { conveyor: sectionNameAt(ride.track, (drive.startM + drive.endM) / 2) } : null;
}
