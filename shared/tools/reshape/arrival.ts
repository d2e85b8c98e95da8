// The speed at which the train arrives at an element, and shaping the element for it.

import { BuildCache, buildTrack, type TrainPath } from '../../build';
import { InputError, quoted } from '../../core';
import { changeSection, type Design, isShapedByForce, labelOf, type Section, sectionsOf } from '../../design';
import { isSwingLaunch } from '../../dynamics';
import { shapedFor } from '../../sections';
import { groundOf } from '../../site';
import { approachAfter, RiddenTrack, speedPassing } from '../checks/riddenTrack';

const swings = (sections: Section[]): boolean => sections.some(({ devices }) => devices.some(isSwingLaunch));

/**
 * On the train's way out to its furthest point, whether or not it then comes back. Null if it never gets there, or if
 * there is no track yet to turn it back for the later passes of a swing launch.
 */
export function arrivalSpeedIn(ride: TrainPath, before: Section[], distanceM: number): number | null {
  const [frontM, speedMps] = [Array.from(ride.run.frontM), Array.from(ride.run.speedMps)];
  if (swings(before) && speedMps.every((each) => each >= 0)) return null;
  if (ride.track.bones.routing) return speedPassing(ride, distanceM);
  const steps = 1 + frontM.reduce((furthest, atM, step) => (atM >= frontM[furthest] ? step : furthest), 0);
  const outcome = steps === frontM.length ? ride.run.outcome : 'valleyed';
  const run = { frontM: frontM.slice(0, steps), speedMps, outcome };
  return speedPassing({ track: ride.track, train: ride.train, run }, distanceM);
}

export function arrivalSpeedMps({ tracks: [design], site }: Design, index: number, cache: BuildCache): number | null {
  if (index === 0) return design.start.speedMps;
  const before = design.sections.slice(0, index);
  // Later track matters only where it turns the train back.
  const sections = swings(before) ? design.sections : design.sections.slice(0, index + 1);
  const { track } = buildTrack({ ...design, sections }, cache);
  if (!track?.sections[index - 1]) return null;
  const ridden = new RiddenTrack(design, track, groundOf(site.terrain));
  const speedMps = arrivalSpeedIn(ridden, before, track.sections[index]?.startM ?? track.sections[index - 1].endM);
  return speedMps ?? (swings(before) ? approachAfter(design, index).speedMps : null);
}

function shapedInTurn(design: Design, ids: readonly string[], onUnreached?: (section: Section) => void): Design {
  const cache = new BuildCache();
  const { train } = design.tracks[0];
  return sectionsOf(design).reduce((shaped, section, index) => {
    if (!ids.includes(section.id) || !isShapedByForce(section)) return shaped;
    const speedMps = arrivalSpeedMps(shaped, index, cache);
    if (speedMps === null) onUnreached?.(section);
    return speedMps === null ? shaped : changeSection(shaped, section.id, shapedFor({ train, speedMps }));
  }, design);
}

/** Those of the sections that are shaped by force, each shaped for the speed at which the train now arrives. */
export const shapedForArrival = (design: Design, ids: readonly string[]): Design =>
  shapedInTurn(design, ids, (section) => {
    const name = quoted(labelOf(sectionsOf(design), section));
    throw new InputError(`The train never gets to ${name}, so there is no speed to shape it for.`);
  });

/** The same, but one that the train never gets to stays as it is. */
export const shapedWhereReached = (design: Design, ids: readonly string[]): Design => shapedInTurn(design, ids);
