// The room that a car and its seated riders take up. The riders' envelope adds their reach to it.
import { Box3, Vector3 } from 'three';
import { SEAT_WIDTH_M, seatLeftM, type Train } from '../../dynamics';
import { envelopeBounds } from './envelope';

const HEAD_ABOVE_CHEST_M = 0.5;
/** The car's side, beyond the outer seat. */
const SIDE_M = 0.08;

/** On the car's axes. An inverted car reaches up to its rails. */
export function carBounds(train: Train): Box3 {
  const halfWidthM = seatLeftM(train, 0) + SEAT_WIDTH_M / 2 + SIDE_M;
  const halfLengthM = train.carLengthM / 2;
  return new Box3(
    new Vector3(-halfWidthM, Math.min(0, envelopeBounds(train).min.y), -halfLengthM),
    new Vector3(halfWidthM, Math.max(0, train.heartlineM + HEAD_ABOVE_CHEST_M), halfLengthM),
  );
}
