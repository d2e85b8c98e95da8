import type { Track } from '../../build';
import type { Section } from '../../design';
import type { Zone } from '../../dynamics';
import { isBlockBrake, zonesOfSection } from '../../dynamics';
import { placeOnTrack, type Span, sectionAt } from '../../geometry';
import { sectionNameAt } from './finding';

/** Block brakes that share a section are numbered after its `name`: "Return, block 2". `placeM` is on the rails. */
export function numberedName(name: string, placed: Span & { section: Section }, placeM: number): string {
  const brakes = zonesOfSection(placed).filter(({ device }) => isBlockBrake(device));
  return brakes.length < 2 ? name : `${name}, block ${1 + brakes.filter(({ endM }) => endM < placeM).length}`;
}

/** A device goes by the name of its section at `atM`. */
export function zoneName(track: Track, zone: Zone, atM = (zone.startM + zone.endM) / 2): string {
  const name = sectionNameAt(track, atM);
  const placeM = placeOnTrack(track.bones, atM);
  return isBlockBrake(zone.device) ? numberedName(name, sectionAt(track.sections, placeM), placeM) : name;
}
