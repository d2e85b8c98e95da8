// The hull that a boat's seats stand in.
import type { Vector3Tuple } from 'three';
import type { Train } from '../../dynamics';
import { hullOf } from '../../dynamics';
import { BOTH_SIDES, WORLD } from '../builder/MeshBuilder';
import { addBogie } from './bogie';
import { type CrossSection, type Modeller, mirrored } from './Modeller';
import { addSeats } from './seatMesh';

/** Below the riders' chests. */
const FLOOR_M = 0.92;
const SIDE_DECK_M = 0.26;

export function addBoat(model: Modeller, train: Train, halfGaugeM: number): void {
  const { mesh } = model;
  const { lengthM, beamM, keelM, gunwaleM } = hullOf(train);
  const [halfM, sideM] = [lengthM / 2, beamM / 2];
  const floorM = Math.max(keelM + 0.1, train.heartlineM - FLOOR_M);
  mesh.at(WORLD);
  for (const end of BOTH_SIDES) addBogie(model, halfGaugeM, 1, end * 0.6 * halfM);
  mesh.paint('iron', 1.4).box([0, (keelM + floorM) / 2, 0], [beamM - SIDE_DECK_M, floorM - keelM, lengthM]);
  for (const side of BOTH_SIDES) {
    const deckM = side * (sideM - SIDE_DECK_M / 2);
    mesh.paint('train');
    model.cushion([deckM, (keelM + gunwaleM) / 2 + 0.02, 0], [SIDE_DECK_M, gunwaleM - keelM, lengthM + 0.2]);
    mesh.paint('trim').box([side * sideM, gunwaleM - 0.24, 0], [0.07, 0.12, lengthM]);
    mesh.paint('planks').box([deckM, gunwaleM + 0.03, 0], [SIDE_DECK_M + 0.04, 0.04, lengthM + 0.1]);
  }
  mesh.paint('train');
  model.hull([
    [-halfM - 0.5, 0.7 * sideM, keelM + 0.3, gunwaleM],
    [-halfM - 0.25, 0.95 * sideM, keelM + 0.05, gunwaleM + 0.15],
    [-halfM + 0.1, 1.02 * sideM, keelM, gunwaleM + 0.2],
  ]);
  addSeats(model, train);
}

export function addBow(model: Modeller, train: Train): void {
  const { lengthM, beamM, keelM, gunwaleM } = hullOf(train);
  const [fromM, sideM] = [lengthM / 2 + 0.1, beamM / 2];
  const crossSections: CrossSection[] = [
    [fromM, 1.04 * sideM, keelM - 0.04, gunwaleM + 0.16],
    [fromM + 0.5, 0.95 * sideM, keelM, gunwaleM + 0.2],
    [fromM + 1.05, 0.6 * sideM, keelM + 0.22, gunwaleM + 0.22],
    [fromM + 1.5, 0.06 * sideM, keelM + 0.75, gunwaleM + 0.24],
  ];
  model.mesh.at(WORLD).paint('train');
  model.hull(crossSections);
  model.mesh.paint('trim');
  model.hull(
    crossSections.map(([zM, halfM, bottomM, topM]) => [zM + 0.01, 0.2 * halfM, bottomM - 0.012, topM + 0.012]),
  );
  const fender = crossSections.map(
    ([zM, halfM]): Vector3Tuple => [halfM + 0.01, gunwaleM - 0.2 + 0.18 * (zM - fromM), zM],
  );
  model.mesh.paint('padding');
  model.pipe(mirrored(fender), 0.05);
}
