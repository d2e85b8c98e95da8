// Why a beam or a footer cannot stand somewhere.
import type { Rod } from '../../geometry';
import type { Obstruction } from '../frames/member';

export type LandRefusal =
  | { kind: 'boundary' }
  /** A footer is on a path, or a beam is too low over it. */
  | { kind: 'scenery' | 'keepOut' | 'path'; name: string };

export type Refusal =
  /** Parts of the support's own coaster, with the place along its rails that is in the way. */
  | { kind: 'riders' | 'track' | 'station' | 'movingTrack' | 'switch'; distanceM: number }
  /** Another coaster's track, riders or station. */
  | { kind: 'coaster'; coasterId: string }
  /** A support, or what a switch or moving track stands on. With no id, it is of the same coaster. */
  | { kind: 'support' | 'frame'; coasterId?: string }
  | LandRefusal;

/** An obstruction that says what it is. */
export type Barrier = (rod: Rod) => Refusal | null;

export const barrierOf =
  (isCutBy: Obstruction, refusal: Refusal): Barrier =>
  (rod) =>
    isCutBy(rod) ? refusal : null;

export function firstRefusal(barriers: readonly Barrier[], rod: Rod): Refusal | null {
  for (const barrier of barriers) {
    const refusal = barrier(rod);
    if (refusal) return refusal;
  }
  return null;
}
