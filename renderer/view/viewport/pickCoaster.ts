// What of any coaster lies under the pointer.
import type { Vector2 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { sectionAt } from '../../../shared/geometry';
import { chosenSupports } from '../../state/editing/supportSelection';
import { usePreferences } from '../../state/preferences';
import { laidSupports, supportsWithId } from '../../state/results/laidSupports';
import { type Neighbour, visibleNeighbours } from '../../state/results/neighbourRides';
import { useCamera } from './cameraStore';
import { pickSupport, type SupportPick, winsOverTrack } from './pickSupport';
import { pickTrack } from './pickTrack';

/** At most one is given. */
export interface Under {
  /** Of the chosen coaster. */
  track?: { id: string; distanceM: number };
  support?: SupportPick;
  /** Its track or a support of it. */
  neighbour?: Neighbour;
}

export const areSupportsShown = (): boolean =>
  useCamera.getState().viewName === 'free' || usePreferences.getState().showsFlatSupports;

/** The pointer passes through a coaster that is locked, unless that is the chosen one. */
export function pickCoaster(view: RideView | null, pointer: Vector2): Under {
  const others = visibleNeighbours().filter(({ coaster }) => !coaster.isLocked);
  const supportsOf = ({ coaster }: Neighbour) => supportsWithId(laidSupports(), coaster.id);
  const track = pickTrack<Neighbour | { view: RideView }>([...(view ? [{ view }] : []), ...others], pointer);
  const support = areSupportsShown() && pickSupport([chosenSupports(), ...others.map(supportsOf)].flat(), pointer);
  if (support && (!track || winsOverTrack(support, track))) {
    const neighbour = others.find((other) => supportsOf(other).includes(support.support));
    return neighbour ? { neighbour } : { support };
  }
  if (!track) return {};
  const { coaster, distanceM } = track;
  if ('coaster' in coaster) return { neighbour: coaster };
  return { track: { id: sectionAt(coaster.view.sections, distanceM).id, distanceM } };
}
