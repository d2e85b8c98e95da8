// A seat with its restraint, and its rider. The origin is the rider's chest.
import { CapsuleGeometry, Quaternion, SphereGeometry, Vector3, type Vector3Tuple } from 'three';
import type { Train } from '../../../shared/design/settings';
import { UP } from '../../../shared/track/frame';
import { BOTH_SIDES } from '../mesh/MeshBuilder';
import type { Modeller } from './shapes';

export const SHOULDERS_M: Readonly<Vector3> = new Vector3(0, 0.15, -0.03);

function addShoulderHarness(model: Modeller): void {
  const half: Vector3Tuple[] = [
    [0.17, 0.24, -0.22],
    [0.17, 0.27, 0],
    [0.15, 0.08, 0.17],
    [0.1, -0.26, 0.21],
  ];
  model.mesh.paint('trim');
  model.pipe([...half, ...half.toReversed().map(([x, y, z]): Vector3Tuple => [-x, y, z])], 0.042);
  for (const side of model.isFine ? BOTH_SIDES : []) {
    model.mesh.paint('galvanised', 1.3);
    model.pipe(
      [
        [side * 0.15, 0.08, 0.18],
        [side * 0.16, 0, 0.28],
        [side * 0.13, -0.14, 0.2],
      ],
      0.012,
    );
  }
}

function addLapBar(model: Modeller): void {
  model.mesh.paint('trim');
  model.cushion([0, -0.27, 0.24], [0.42, 0.09, 0.17]);
  model.mesh.paint('galvanised', 1.2);
  model.pipe(
    [
      [0, -0.28, 0.28],
      [0, -0.42, 0.55],
      [0, -0.88, 0.66],
    ],
    0.025,
  );
  model.pipe(
    [
      [0.14, -0.26, 0.3],
      [0.13, -0.16, 0.37],
      [-0.13, -0.16, 0.37],
      [-0.14, -0.26, 0.3],
    ],
    0.014,
  );
}

export function addSeat(model: Modeller, { restraint, carStyle }: Train): void {
  const { mesh } = model;
  // A classic bench stops at the shoulders. Other seats have a headrest.
  const topM = carStyle === 'classic' && restraint === 'lapBar' ? 0.2 : 0.36;
  mesh.paint('padding');
  model.cushion([0, -0.56, 0.08], [0.5, 0.12, 0.54]);
  model.cushion([0, (topM - 0.55) / 2, -0.19], [0.46, topM + 0.55, 0.1]);
  if (topM > 0.2) model.cushion([0, 0.43, -0.19], [0.3, 0.26, 0.1]);
  mesh.paint('train');
  model.cushion([0, (topM - 0.7) / 2, -0.26], [0.53, topM + 0.58, 0.08]);
  for (const side of model.isFine ? BOTH_SIDES : []) model.cushion([side * 0.25, -0.49, 0.02], [0.05, 0.24, 0.5]);
  if (restraint === 'shoulder') addShoulderHarness(model);
  else addLapBar(model);
}

function addLimb(model: Modeller, fromM: Vector3Tuple, toM: Vector3Tuple, radiusM: number): void {
  if (!model.isFine) return void model.mesh.rod(fromM, toM, radiusM, 4);
  const [from, to] = [new Vector3(...fromM), new Vector3(...toM)];
  const turn = new Quaternion().setFromUnitVectors(UP, to.clone().sub(from).normalize());
  const limb = new CapsuleGeometry(radiusM, from.distanceTo(to), 3, 8).applyQuaternion(turn);
  model.mesh.add(limb.translate(...from.lerp(to, 0.5).toArray()));
}

/** The shirt is white, for each rider's own colour to tint. */
export function addBody(model: Modeller): void {
  const { mesh, isFine } = model;
  const torso = new CapsuleGeometry(0.17, 0.36, isFine ? 4 : 1, isFine ? 12 : 6).scale(1.08, 1, 0.68);
  mesh.paint('white').add(torso.translate(0, -0.11, -0.02));
  for (const side of BOTH_SIDES) {
    mesh.paint('iron', 2.2);
    addLimb(model, [side * 0.09, -0.42, 0], [side * 0.12, -0.41, 0.42], 0.075);
    addLimb(model, [side * 0.12, -0.41, 0.42], [side * 0.12, -0.82, 0.5], 0.055);
    if (!isFine) continue;
    mesh.paint('padding');
    model.cushion([side * 0.12, -0.87, 0.56], [0.1, 0.08, 0.26]);
  }
}

/** The origin is between the shoulders, and the arms reach straight ahead. */
export function addArms(model: Modeller): void {
  model.mesh.paint('white');
  for (const side of BOTH_SIDES) {
    addLimb(model, [side * 0.2, 0, 0], [side * 0.25, -0.07, 0.26], 0.045);
    addLimb(model, [side * 0.25, -0.07, 0.26], [side * 0.19, 0.03, 0.5], 0.036);
  }
}

export function addHead(model: Modeller): void {
  const { mesh, isFine } = model;
  const [around, down] = isFine ? [14, 10] : [6, 4];
  mesh.paint('white').rod([0, 0.2, -0.03], [0, 0.33, -0.02], 0.05, around / 2);
  mesh.add(new SphereGeometry(0.1, around, down).scale(0.92, 1.15, 1).translate(0, 0.4, -0.01));
  const hair = new SphereGeometry(0.108, around, down / 2, 0, 2 * Math.PI, 0, 1.75).rotateX(-0.75);
  mesh.paint('white', 0.07).add(hair.scale(0.95, 1.15, 1).translate(0, 0.405, -0.015));
  for (const side of isFine ? BOTH_SIDES : []) mesh.box([side * 0.035, 0.42, 0.082], [0.02, 0.016, 0.012]);
  if (isFine) mesh.paint('white', 0.2).box([0, 0.35, 0.075], [0.045, 0.022, 0.012]);
}
