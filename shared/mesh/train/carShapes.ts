import type { Train } from '../../dynamics';
import { addBoat, addBow } from './boatMesh';
import { CarModel } from './carMesh';
import type { Modeller } from './Modeller';
import { addSpinChassis, addTub } from './tubMesh';

type CarPart = (model: Modeller) => void;

/** The parts of a train that move as one. */
export interface CarShapes {
  body: CarPart;
  /** On the first car's body. */
  nose?: CarPart;
  /** What stays true to the rails, where the body does not. */
  chassis?: CarPart;
}

export function carShapesOf(train: Train, halfGaugeM: number): CarShapes {
  switch (train.body?.kind) {
    case 'spinning':
      return { body: (model) => addTub(model, train), chassis: (model) => addSpinChassis(model, train, halfGaugeM) };
    case 'boat':
      return { body: (model) => addBoat(model, train, halfGaugeM), nose: (model) => addBow(model, train) };
    default:
      return {
        body: (model) => new CarModel(model, train, halfGaugeM).addCar(),
        nose: (model) => new CarModel(model, train, halfGaugeM).addNose(),
      };
  }
}
