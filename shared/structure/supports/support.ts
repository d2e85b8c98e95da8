import type { Vector3 } from 'three';
import type { TrackStyle } from '../../design';
import type { DrawnZone, Train, Zone } from '../../dynamics';
import type { Rod } from '../../geometry';
import type { Rails } from '../rails/occupiedSpans';

/** A coaster's track and train, as a report or a view holds them. */
export interface SupportedTrack extends Rails {
  id: string;
  train: Train;
  zones: readonly (Zone | DrawnZone)[];
  trackStyle: TrackStyle;
}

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
/** Covers the error of sweeping the envelope in straight slices through a fast roll. */
export const SWEEP_MARGIN_M = 0.12;
