import { Matrix4 } from 'three';
import type { Train } from '../../dynamics';
import { rowPlace, seatLeftM } from '../../dynamics';
import { SEAT_ORIENTATIONS } from '../../structure';

/** How far each of a car's rows is ahead of its middle. */
export const rowsAheadM = (train: Train): number[] =>
  Array.from({ length: train.rowsPerCar }, (_, index) => rowPlace(train, index + 1).aheadM);

/** The chest of each of a car's riders, on the car's axes: row by row, from the left. */
export function seatPlaces(train: Train): Matrix4[] {
  return rowsAheadM(train).flatMap((aheadM) =>
    Array.from({ length: train.seatsPerRow }, (_, seat) =>
      new Matrix4()
        .makeRotationFromQuaternion(SEAT_ORIENTATIONS[train.seating])
        .setPosition(seatLeftM(train, seat), train.heartlineM, aheadM),
    ),
  );
}
