// A spinning car: a round tub, and the chassis that it turns on.
import { CylinderGeometry, LatheGeometry, Vector2 } from 'three';
import type { Train } from '../../dynamics';
import { tubRadiusM } from '../../dynamics';
import { spineSideOf } from '../../structure';
import { BOTH_SIDES, WORLD } from '../builder/MeshBuilder';
import { addBogie } from './bogie';
import type { Modeller } from './Modeller';
import { addSeats } from './seatMesh';

/** Below the riders' chests. */
const FLOOR_M = 0.92;
/** The wall's panels, from the front: a quarter of them are trim, so that a turn is easy to see. */
const PANELS = 8;
/** Above the floor. */
const WALL_M = { front: 0.55, door: 0.3, back: 0.85 };

export function addSpinChassis(model: Modeller, train: Train, halfGaugeM: number): void {
  const side = -spineSideOf(train.heartlineM);
  const floorM = train.heartlineM - FLOOR_M;
  model.mesh
    .at(WORLD)
    .paint('iron')
    .box([0, side * 0.16, 0], [0.3, 0.14, train.carLengthM]);
  for (const end of BOTH_SIDES) addBogie(model, halfGaugeM, side, end * 0.27 * train.carLengthM);
  model.mesh.paint('galvanised').rod([0, 0, 0], [0, floorM, 0], side > 0 ? 0.3 : 0.08, 10);
}

export function addTub(model: Modeller, train: Train): void {
  const { mesh, isFine } = model;
  const radiusM = tubRadiusM(train);
  const floorM = train.heartlineM - FLOOR_M;
  const floor = new CylinderGeometry(radiusM - 0.05, radiusM - 0.05, 0.06, isFine ? 32 : 16);
  mesh
    .at(WORLD)
    .paint('iron', 1.5)
    .add(floor.translate(0, floorM - 0.03, 0));
  const facingRad = train.seating === 'backward' ? Math.PI : 0;
  for (let panel = 0; panel < PANELS; panel++) {
    const fromFront = Math.min(panel, PANELS - panel);
    const heightM = [WALL_M.front, WALL_M.front, WALL_M.door, WALL_M.back, WALL_M.back][fromFront];
    const outline = [
      [radiusM - 0.25, -0.08],
      [radiusM - 0.04, 0],
      [radiusM, 0.2],
      [radiusM - 0.02, heightM],
      [radiusM - 0.09, heightM],
      [radiusM - 0.1, 0],
    ].map(([outM, upM]) => new Vector2(outM, floorM + upM));
    const spanRad = (2 * Math.PI) / PANELS;
    const wall = new LatheGeometry(outline, isFine ? 5 : 2, facingRad + (panel - 0.5) * spanRad, spanRad);
    mesh.paint(fromFront % 4 === 0 ? 'trim' : 'train').add(wall);
  }
  addSeats(model, train);
}
