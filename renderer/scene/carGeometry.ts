// A car made of a few rounded boxes, on the track's axes, with the rails at the origin.
import { BufferAttribute, type BufferGeometry, Color, Matrix4, Vector3, type Vector3Tuple } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Train } from '../../shared/design/settings';
import { SEAT_ORIENTATIONS } from '../../shared/park/seats';
import { rowPlace, SEAT_WIDTH_M, seatLeftM } from '../../shared/ride/train';
import { HALF_GAUGE_M, spineSideOf } from './trackProfile';

const BODY = '#1565d8';
const UPHOLSTERY = '#23272f';
const TRIM = '#ffc233';

function box(centreM: Vector3Tuple, sizeM: Vector3Tuple, paint: string): BufferGeometry {
  const geometry = new RoundedBoxGeometry(...sizeM, 1, 0.35 * Math.min(...sizeM, 0.4)).translate(...centreM);
  const colour = new Color(paint).toArray();
  const colours = Float32Array.from(
    { length: 3 * geometry.attributes.position.count },
    (_, index) => colour[index % 3],
  );
  return geometry.setAttribute('color', new BufferAttribute(colours, 3));
}

/** With the rider's chest at the origin. */
const seatParts = (): BufferGeometry[] => [
  box([0, -0.5, 0.05], [0.5, 0.12, 0.5], UPHOLSTERY),
  box([0, -0.2, -0.22], [0.5, 0.68, 0.12], UPHOLSTERY),
  box([0, -0.26, 0.3], [0.4, 0.08, 0.12], TRIM),
];

export function carGeometry(train: Train): BufferGeometry {
  const { carLengthM, heartlineM, seatsPerRow, rowsPerCar } = train;
  const ridersSide = -spineSideOf(heartlineM);
  const widthM = Math.max(2 * HALF_GAUGE_M + 0.3, seatsPerRow * SEAT_WIDTH_M + 0.15);
  const lengthM = 0.86 * carLengthM;
  const floorM = Math.max(0.3, heartlineM - 0.56);
  const parts = [
    ridersSide > 0
      ? box([0, (floorM + 0.12) / 2, 0], [widthM, floorM - 0.12, lengthM], BODY)
      : box([0, -0.2, 0], [1.3, 0.16, lengthM], BODY),
    ...[1, -1].map((side) => box([side * (HALF_GAUGE_M + 0.06), 0, 0], [0.26, 0.34, 0.3 * lengthM], UPHOLSTERY)),
  ];
  for (let row = 1; row <= rowsPerCar; row++) {
    const { aheadM } = rowPlace(train, row);
    if (ridersSide < 0)
      parts.push(box([0, (heartlineM - 0.2) / 2, aheadM - 0.36], [0.16, Math.abs(heartlineM) + 0.1, 0.14], BODY));
    if (ridersSide < 0) parts.push(box([0, heartlineM - 0.1, aheadM - 0.36], [widthM - 0.2, 0.16, 0.14], BODY));
    for (let seat = 0; seat < seatsPerRow; seat++) {
      const chest = new Vector3(seatLeftM(train, seat), heartlineM, aheadM);
      const placement = new Matrix4().makeRotationFromQuaternion(SEAT_ORIENTATIONS[train.seating]).setPosition(chest);
      parts.push(...seatParts().map((part) => part.applyMatrix4(placement)));
    }
  }
  return mergeGeometries(parts);
}
