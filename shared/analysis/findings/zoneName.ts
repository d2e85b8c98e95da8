import type { Track } from '../../build';
import type { Zone } from '../../dynamics';
import { isBlockBrake, zonesOfSection } from '../../dynamics';
import { placeOnTrack, sectionAt } from '../../geometry';
import { sectionNameAt } from './finding';

/** A device goes by the name of its section at `atM`. Block brakes that share one are numbered: "Return, block 2". */
export function zoneName(track: Track, zone: Zone, atM = (zone.startM + zone.endM) / 2): string {
  const name = sectionNameAt(track, atM);
  if (!isBlockBrake(zone.device)) return name;
  const placeM = placeOnTrack(track.bones, atM);
  const brakes = zonesOfSection(sectionAt(track.sections, placeM)).filter(({ device }) => isBlockBrake(device));
  if (brakes.length < 2) return name;
  return `${name}, block ${1 + brakes.filter(({ endM }) => endM < placeM).length}`;
}
