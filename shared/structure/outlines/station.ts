// The dimensions of a station across the track, which follow from its train.
import { Vector3 } from 'three';
import { evenSteps } from '../../core';
import type { Train } from '../../dynamics';
import { SEAT_WIDTH_M, seatLeftM } from '../../dynamics';
import { type Bones, Frame, frameAt, LEFT, type Span } from '../../geometry';
import { envelopeBounds } from './envelope';

export const PLATFORM_WIDTH_M = 3.6;
/** The most from one frame of the building to the next. */
export const STATION_BAY_M = 4.5;
const HEADROOM_M = 3.6;
/** Enough for the chase camera to pass under the roof too. */
const OVER_RIDERS_M = 2;
export const ROOF_RISE_M = 1.7;
export const OVERHANG_M = 0.9;
export const SLAB_M = 0.3;
/** How far the edging of the floor and of the roof stands out from them. */
const TRIM_M = 0.2;

/** Heights are above the rails, and widths from the centre line. */
export interface StationCrossSection {
  floorM: number;
  eavesM: number;
  /** The platforms' two edges. Under riders whose feet dangle, the floor runs on to the track. */
  innerM: number;
  outerM: number;
}

export function stationCrossSection(train: Train): StationCrossSection {
  const envelope = envelopeBounds(train);
  const trainEdgeM = Math.max(0.75, seatLeftM(train, 0) + SEAT_WIDTH_M / 2 + 0.2);
  const isHanging = train.heartlineM < 0;
  const feetDangle = isHanging || train.carStyle === 'floorless';
  const floorM = feetDangle ? train.heartlineM - 1.32 : Math.max(0.12, train.heartlineM - 0.75);
  return {
    floorM,
    eavesM: Math.max(floorM + HEADROOM_M, isHanging ? 1.3 : envelope.max.y + OVER_RIDERS_M),
    innerM: isHanging ? 0 : feetDangle ? 0.85 : trainEdgeM,
    outerM: trainEdgeM + PLATFORM_WIDTH_M,
  };
}

/** Round the platforms and the roof, on the track's axes. Every other corner can be seen from the first, the ridge. */
export function stationOutline(train: Train): Vector3[] {
  const { floorM, eavesM, outerM } = stationCrossSection(train);
  const side = [
    [outerM + OVERHANG_M, eavesM + TRIM_M],
    [outerM + OVERHANG_M, eavesM - TRIM_M],
    [outerM, eavesM - TRIM_M],
    [outerM, floorM - SLAB_M - TRIM_M / 2],
  ];
  const corners = [[0, eavesM + ROOF_RISE_M + TRIM_M], ...side, ...side.toReversed().map(([xM, yM]) => [-xM, yM])];
  return corners.map(([xM, yM]) => new Vector3(xM, yM, 0));
}

/** Places along both edges of a station's roof, at the height of the rails. */
export function eavesAlong(bones: Bones, { startM, endM }: Span, train: Train): Vector3[] {
  const outM = stationCrossSection(train).outerM + OVERHANG_M;
  return evenSteps(endM - startM, Math.max(1, Math.ceil((endM - startM) / STATION_BAY_M)))
    .map((pastM) => frameAt(bones, startM + pastM, new Frame()))
    .flatMap((frame) => [outM, -outM].map((leftM) => frame.axis(LEFT).multiplyScalar(leftM).add(frame.position)));
}
