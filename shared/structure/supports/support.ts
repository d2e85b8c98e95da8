import type { Vector3 } from 'three';
import type { Rod } from '../../geometry';

export interface Beam extends Rod {
  /** A tube is round. Timber is square, within the radius. A brace is timber that only stiffens the rest. */
  kind: 'tube' | 'timber' | 'brace';
}

/** A concrete block, with its place on the ground. */
export interface Footer {
  place: Vector3;
  radiusM: number;
}

/** All that holds the track up at one place. */
export interface Support {
  distanceM: number;
  beams: Beam[];
  footers: Footer[];
}

/** How far a footer stands out of the ground. */
export const FOOTER_HEIGHT_M = 0.35;
