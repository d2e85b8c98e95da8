// The room that each style of track takes up. Depths are measured from the rails, away from the riders.
import { Box3, Vector3 } from 'three';
import type { TrackStyle } from '../../design';

export interface TrackCrossSection {
  /** From the centre line to where the wheels run. */
  halfGaugeM: number;
  halfWidthM: number;
  /** To the back of the spine, where supports take hold. */
  depthM: number;
}

export const TRACK_CROSS_SECTIONS: Record<TrackStyle, TrackCrossSection> = {
  box: { halfGaugeM: 0.55, halfWidthM: 0.65, depthM: 0.85 },
  truss: { halfGaugeM: 0.55, halfWidthM: 0.65, depthM: 0.9 },
  singleRail: { halfGaugeM: 0.24, halfWidthM: 0.3, depthM: 0.55 },
  wooden: { halfGaugeM: 0.55, halfWidthM: 1.25, depthM: 0.42 },
};

const RAIL_TOP_M = 0.08;

/** The spine is on the side away from the riders: −1 below the rails, or +1 above them for a hanging train. */
export const spineSideOf = (heartlineM: number): 1 | -1 => (heartlineM < 0 ? 1 : -1);

/** The track's outline on its own axes (x left, y up from the rails), to be swept along it. */
export function trackBox(style: TrackStyle, heartlineM: number): Box3 {
  const { halfWidthM, depthM } = TRACK_CROSS_SECTIONS[style];
  const side = spineSideOf(heartlineM);
  return new Box3().setFromPoints([
    new Vector3(-halfWidthM, -side * RAIL_TOP_M, 0),
    new Vector3(halfWidthM, side * depthM, 0),
  ]);
}
