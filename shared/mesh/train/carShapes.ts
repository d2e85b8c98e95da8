import type { Train } from '../../dynamics';
import { addBoat, addBow } from './boatMesh';
import { CarModel } from './carMesh';
import type { Modeller } from './shapes';
import { addSpinChassis, addTub } from './tubMesh';

type Shape = (model: Modeller) => void;

/** The parts of a train that move as one. */
export interface CarShapes {
  body: Shape;
  /** On the first car's body. */
  nose?: Shape;
  /** What stays true to the rails, where the body does not. */
  chassis?: Shape;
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
