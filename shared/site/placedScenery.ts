import { Box3, Matrix4, Vector3 } from 'three';
import { toRadians } from '../core';
import type { Ground } from './ground';
import { modelOf, type Scenery, type SceneryModel, type SceneryObject } from './scenery';

export interface PlacedObject {
  object: SceneryObject;
  model: SceneryModel;
  /** From the middle of the model's underside to the world, without the scale. */
  matrix: Matrix4;
  scale: number;
  /** On the axes of `matrix`, at full scale. */
  box: Box3;
}

export function placedScenery(scenery: Scenery, ground: Ground): PlacedObject[] {
  return scenery.objects.flatMap((object) => {
    const model = modelOf(scenery, object);
    if (!model) return [];
    const { xM, zM, elevationM, headingDeg, scalePercent } = object;
    const matrix = new Matrix4().makeRotationY(-toRadians(headingDeg));
    matrix.setPosition(xM, ground.heightAt(xM, zM) + elevationM, zM);
    const size = new Vector3(...model.sizeM).multiplyScalar(scalePercent / 100);
    const box = new Box3().setFromCenterAndSize(new Vector3(0, size.y / 2, 0), size);
    return { object, model, matrix, scale: scalePercent / 100, box };
  });
}
