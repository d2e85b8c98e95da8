// The hover cart, the boat and its jetty, and the instruments that are pinned to things.
import { CylinderGeometry, Matrix4, TorusGeometry, Vector3, type Vector3Tuple } from 'three';
import { evenSteps } from '../../core';
import type { Modeller } from '../../mesh';
import { addBody, addGuest, addHead, BOTH_SIDES } from '../../mesh';
import { JETTY_BLOCKS } from './mooring';
import { type Block, BOAT_HULL, DECK_BLOCKS, HELM_M, HOVER_POINTS_M } from './vehicleShapes';

function addBlocks({ mesh }: Modeller, blocks: readonly Block[]): void {
  for (const { middleM, sizeM, paint } of blocks) mesh.paint(paint).box(middleM, sizeM);
}

export function addCart(model: Modeller): void {
  const { mesh } = model;
  mesh.paint('train');
  model.hull([
    [-1.15, 0.45, -0.12, 0.22],
    [-0.5, 0.58, -0.2, 0.2],
    [0.6, 0.55, -0.2, 0.34],
    [1.35, 0.2, -0.05, 0.08],
  ]);
  for (const [xM, yM, zM] of HOVER_POINTS_M) {
    mesh.paint('trim').add(new TorusGeometry(0.3, 0.085, 6, 16).rotateX(Math.PI / 2).translate(xM, yM + 0.12, zM));
    mesh.paint('lamp', 0.7).add(new CylinderGeometry(0.26, 0.26, 0.04, 12).translate(xM, yM + 0.08, zM));
  }
  mesh.paint('padding');
  model.cushion([0, 0.25, -0.2], [0.6, 0.14, 0.6]);
  model.cushion([0, 0.42, -0.55], [0.55, 0.36, 0.14]);
  mesh
    .paint('galvanised')
    .rod([0, 0.3, 0.65], [0, 0.65, 0.45], 0.03, 6)
    .rod([-0.28, 0.65, 0.45], [0.28, 0.65, 0.45], 0.025, 6);
}

export function addCartDriver(model: Modeller): void {
  model.mesh.at({ matrix: new Matrix4().makeTranslation(0, 0.8, -0.3), distanceM: 0 });
  addBody(model, { seating: 'forward' });
  addHead(model);
}

export const addHelmsman = ({ mesh }: Modeller): void => addGuest(mesh, new Vector3(...HELM_M), 1);

export function addMotorBoat(model: Modeller): void {
  const { mesh } = model;
  const { lengthM, beamM, keelM, gunwaleM } = BOAT_HULL;
  const [halfM, sideM] = [lengthM / 2, beamM / 2];
  addBlocks(
    model,
    DECK_BLOCKS.filter(({ isRailing }) => !isRailing),
  );
  mesh.paint('white').box([0, (keelM + gunwaleM) / 2, 0], [beamM + 0.08, gunwaleM - keelM, lengthM + 0.08]);
  model.hull([
    [halfM - 0.1, sideM + 0.06, keelM - 0.05, gunwaleM + 0.12],
    [halfM + 0.6, 0.8 * sideM, keelM + 0.05, gunwaleM + 0.16],
    [halfM + 1.4, 0.05, gunwaleM - 0.1, gunwaleM + 0.24],
  ]);
  mesh.paint('train').box([0, gunwaleM - 0.12, 0], [beamM + 0.14, 0.12, lengthM + 0.14]);
  for (const { middleM, sizeM } of DECK_BLOCKS.filter(({ isRailing }) => isRailing)) {
    const axis = sizeM[0] > sizeM[2] ? 0 : 2;
    const at = (share: number, up: number): Vector3Tuple => {
      const place: Vector3Tuple = [middleM[0], middleM[1] + (up - 0.5) * sizeM[1], middleM[2]];
      place[axis] += (share - 0.5) * sizeM[axis];
      return place;
    };
    mesh.paint('galvanised', 1.4);
    for (const up of [0.5, 1]) mesh.rod(at(0, up), at(1, up), 0.025, 6);
    for (const share of evenSteps(1, Math.round(sizeM[axis]))) mesh.rod(at(share, 0), at(share, 1), 0.02, 6);
  }
  mesh.paint('planks', 0.6).add(new TorusGeometry(0.22, 0.025, 5, 14).translate(0, 1.25, -1.44));
  for (const side of BOTH_SIDES) mesh.paint('iron').rod([0.22 * side, 1.25, -1.44], [0, 1.25, -1.36], 0.015, 4);
}

export const addJetty = (model: Modeller): void => addBlocks(model, JETTY_BLOCKS);

/** It looks along z. */
export function addCameraBody({ mesh }: Modeller): void {
  mesh.paint('warning').box([0, 0, -0.06], [0.2, 0.14, 0.14]);
  mesh.paint('padding').add(new CylinderGeometry(0.055, 0.045, 0.08, 10).rotateX(Math.PI / 2).translate(0, 0, 0.04));
}

export function addSensorBody({ mesh }: Modeller): void {
  mesh.paint('lamp').box([0, 0, 0], [0.09, 0.09, 0.09]);
}
