// A boat's size and mass, from its train's settings.
import { Vector3 } from 'three';
import type { Hull } from '../../site';
import { RIDER_MASS_KG } from '../train/riders';
import { SEAT_WIDTH_M, seatLeftM } from '../train/train';
import type { Train } from '../train/trainFields';
import { ridersIn } from './freeCar';

const COUPLING_GAP_M = 0.3;
/** Beyond the outer seats, on each side. */
const SIDE_DECK_M = 0.35;
/** Above the rails. */
const HEIGHTS_M = { keel: 0.15, emptyCentre: 0.35, gunwale: 1 };
/** A seated rider's mass is centred this far below the chest. */
const BELOW_CHEST_M = 0.25;

export interface BoatMass {
  massKg: number;
  centreM: Vector3;
  /** About the centre of mass. */
  pitchInertiaKgM2: number;
  rollInertiaKgM2: number;
}

export function hullOf(train: Train): Hull {
  return {
    lengthM: Math.max(COUPLING_GAP_M, train.carLengthM - COUPLING_GAP_M),
    beamM: 2 * (seatLeftM(train, 0) + SEAT_WIDTH_M / 2 + SIDE_DECK_M),
    keelM: HEIGHTS_M.keel,
    gunwaleM: HEIGHTS_M.gunwale,
  };
}

/** The empty boat is a flat plate the size of its bottom, and each rider a point. Cars count from 0. */
export function boatMassOf(train: Train, car: number): BoatMass {
  const { lengthM, beamM } = hullOf(train);
  const points = [
    { massKg: train.carMassKg, placeM: new Vector3(0, HEIGHTS_M.emptyCentre, 0) },
    ...ridersIn(train, car).map((chestM) => ({ massKg: RIDER_MASS_KG, placeM: chestM.setY(chestM.y - BELOW_CHEST_M) })),
  ];
  const massKg = points.reduce((total, point) => total + point.massKg, 0);
  const centreM = new Vector3();
  for (const point of points) centreM.addScaledVector(point.placeM, point.massKg / massKg);
  const spreadKgM2 = (axis: 'x' | 'y' | 'z'): number =>
    points.reduce((total, point) => total + point.massKg * (point.placeM[axis] - centreM[axis]) ** 2, 0);
  return {
    massKg,
    centreM,
    pitchInertiaKgM2: (train.carMassKg * lengthM ** 2) / 12 + spreadKgM2('z') + spreadKgM2('y'),
    rollInertiaKgM2: (train.carMassKg * beamM ** 2) / 12 + spreadKgM2('x') + spreadKgM2('y'),
  };
}
