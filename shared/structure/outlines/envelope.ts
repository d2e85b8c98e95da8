// The room that riders can reach into, which nothing else may enter.
import { Box3, Vector3 } from 'three';
import type { Train } from '../../dynamics';
import { rowPlace, SEAT_WIDTH_M, seatLeftM } from '../../dynamics';

/** A 95th-percentile rider's reach with ASTM F2291's margins, as publicly reported: from the seat's centre and pan. */
const REACH_M = { sideways: 1.16, abovePan: 1.62 };
/** From the chest. */
const BELOW_CHEST_M = { pan: 0.5, danglingFeet: 1.3 };
/** Between the rails' centre and the underside of a car. */
const RAIL_GAP_M = 0.15;
/** Towards the track, a wing rider is held in by the seat. */
const INBOARD_REACH_M = SEAT_WIDTH_M / 2 + 0.15;

/** Boxes on the car's axes (x left, y up from the rails), each to be swept along the track. */
export function envelopeBoxes(train: Train): Box3[] {
  const { heartlineM, seatsPerRow, seatGapM } = train;
  // A spinning car brings its corner seats round to the side.
  const aheadM = train.body?.kind === 'spinning' ? rowPlace(train, 1).aheadM : 0;
  const halfWidthM = Math.hypot(seatLeftM(train, 0), aheadM) + REACH_M.sideways;
  const roofM = heartlineM - BELOW_CHEST_M.pan + REACH_M.abovePan;
  const feetM = heartlineM - BELOW_CHEST_M.danglingFeet;
  const box = (rightM: number, bottomM: number, leftM: number, topM: number): Box3 =>
    new Box3(new Vector3(rightM, bottomM, 0), new Vector3(leftM, topM, 0));

  if (heartlineM < 0) return [box(-halfWidthM, feetM, halfWidthM, -RAIL_GAP_M)];
  const above = box(-halfWidthM, RAIL_GAP_M, halfWidthM, roofM);
  const hasWings = seatGapM > 0 && seatsPerRow > 1 && feetM < RAIL_GAP_M;
  if (!hasWings) return [above];
  const innerM = Math.max(1, (seatGapM + SEAT_WIDTH_M) / 2 - INBOARD_REACH_M);
  return [above, box(innerM, feetM, halfWidthM, RAIL_GAP_M), box(-halfWidthM, feetM, -innerM, RAIL_GAP_M)];
}

/** One box round them all. */
export const envelopeBounds = (train: Train): Box3 =>
  envelopeBoxes(train).reduce((bounds, box) => bounds.union(box), new Box3());

export function cornersOf(boxes: readonly Box3[]): Vector3[] {
  return boxes.flatMap(({ min, max }) =>
    [min.x, max.x].flatMap((x) => [min.y, max.y].map((y) => new Vector3(x, y, 0))),
  );
}

/** From the rails to the farthest corner. */
export const reachOf = (boxes: Box3[]): number => Math.max(...cornersOf(boxes).map((corner) => corner.length()));
