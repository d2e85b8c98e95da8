import { type Vector2, Vector3 } from 'three';
import type { Rod } from '../../../shared/geometry';
import type { Support } from '../../../shared/structure';
import type { SupportPart } from '../../state/editing/supportSelection';
import type { Nearness } from './pickTrack';
import { metresPerPxAt, rayThrough } from './screen';

/** A beam is thin from afar, so a click may miss it by this much. */
const REACH_PX = 5;
/** A click this near to track is meant for it, unless a support is seen to cover it. Timber is all round it. */
const ON_TRACK_PX = { steel: 3, timber: 8 };
/** To cover track, a support is at least this thick on the screen, and this far in front. */
const COVERING = { radiusPx: 2, leadM: 2 };

export interface SupportPick extends Nearness {
  support: Support;
  part: SupportPart;
  radiusPx: number;
}

/** Of those that the pointer is on, the nearest to the camera wins. Otherwise the nearest to the pointer does. */
const isBetter = (one: Nearness, other: Nearness): boolean =>
  one.missPx <= 0 && other.missPx <= 0 ? one.depthM < other.depthM : one.missPx < other.missPx;

/** The beam or footer under a place on the screen; null if there is none. */
export function pickSupport(supports: readonly Support[], pointer: Vector2): SupportPick | null {
  const [ray, onRod] = [rayThrough(pointer), new Vector3()];
  let best: SupportPick | null = null;
  const tryRod = ({ from, to, radiusM }: Rod, support: Support, kind: SupportPart['kind'], index: number): void => {
    const apartM = Math.sqrt(ray.distanceSqToSegment(from, to, undefined, onRod));
    const metresPerPx = metresPerPxAt(onRod);
    const missPx = (apartM - radiusM) / metresPerPx;
    if (!(metresPerPx > 0 && missPx < REACH_PX)) return;
    const depthM = onRod.distanceTo(ray.origin) - radiusM;
    const pick = { support, part: { kind, index }, missPx, depthM, radiusPx: radiusM / metresPerPx };
    if (!best || isBetter(pick, best)) best = pick;
  };
  for (const support of supports) {
    for (const [index, beam] of support.beams.entries()) tryRod(beam, support, 'beam', index);
    for (const footer of support.footers) {
      const { place, radiusM } = footer;
      tryRod({ from: place, to: place, radiusM }, support, 'node', support.nodes.indexOf(footer));
    }
  }
  return best;
}

/** Where the pointer is near both, whether it is meant for the support. */
export function winsOverTrack(support: SupportPick, track: Nearness): boolean {
  const isTimber = support.support.type === 'bent';
  if (track.missPx > ON_TRACK_PX[isTimber ? 'timber' : 'steel']) return support.missPx < track.missPx;
  const isOnIt = support.missPx <= 0 && support.radiusPx >= COVERING.radiusPx;
  // A ledger stands out on both sides of the track, and looks like part of it.
  return isOnIt && ((track.missPx > 0 && !isTimber) || support.depthM < track.depthM - COVERING.leadM);
}
