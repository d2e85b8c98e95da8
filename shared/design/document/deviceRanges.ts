// The part of a section that a device is on.

import { clamp, metres, type Phrase, phrase } from '../../core';
import type { Device, Train } from '../../dynamics';
import { trainLengthM, traitsOf, zonesOfSection } from '../../dynamics';
import type { Section } from './design';

/** Free-form track longer than this is a run of elements, which no device is meant to cover. */
const LONGEST_FOR_ONE_DEVICE_M = 120;
const SPARE_M = 15;

/** The range for a new device: none if it should cover the whole section, or else room for a train from about `atM`. */
export function defaultRangeOn(
  section: Section,
  lengthM: number,
  train: Train,
  atM: number,
): Pick<Device, 'fromM' | 'toM'> {
  const isFreeForm = ['spline', 'imported', 'connector'].includes(section.kind);
  if (!isFreeForm || lengthM <= LONGEST_FOR_ONE_DEVICE_M) return {};
  const rangeM = Math.ceil(Math.min(trainLengthM(train) + SPARE_M, lengthM - 1));
  const fromM = Math.floor(clamp(atM, 0, lengthM - rangeM));
  return { fromM, toM: fromM + rangeM };
}

/**
 * What is wrong with a device's range, as a sentence. Such a range is kept, since the section's length may yet change.
 */
export function rangeProblemOf(section: Section, index: number, lengthM: number): Phrase | null {
  const zones = zonesOfSection({ section, startM: 0, endM: lengthM });
  const { device, startM, endM } = zones[index];
  const range = phrase`from ${metres(0)} to ${metres(Math.ceil(lengthM), 0)}`;
  if (endM <= startM) return phrase`It does nothing: From must come before To, on a section that runs ${range}.`;
  if ((device.toM ?? 0) > Math.ceil(lengthM))
    return phrase`To is past the section’s end, so it stops there. The section runs ${range}.`;
  const hasRange = device.fromM !== undefined || device.toM !== undefined;
  const other = zones.find((zone, at) => at !== index && Math.min(zone.endM, endM) - Math.max(zone.startM, startM) > 1);
  return other && hasRange
    ? `It overlaps the ${traitsOf(other.device).label.toLowerCase()}, and both act there.`
    : null;
}
