// A seat with its restraint, and its rider. The origin is the rider's chest.
import { CapsuleGeometry, Quaternion, SphereGeometry, Vector3, type Vector3Tuple } from 'three';
import type { Train } from '../../dynamics';
import { UP } from '../../geometry';
import { BOTH_SIDES } from '../builder/MeshBuilder';
import { type CrossSection, type Modeller, mirrored } from './Modeller';
import { seatPlaces } from './seatPlaces';

export const SHOULDERS_M: Readonly<Vector3> = new Vector3(0, 0.15, -0.03);

/** Up the back of a seat: height, half width, and how far behind the chest its front and rear are. */
const BACK: CrossSection[] = [
  [-0.62, 0.24, 0.14, 0.27],
  [-0.2, 0.25, 0.15, 0.28],
  [0.1, 0.22, 0.15, 0.26],
];
/** Both stay low and narrow enough for the row behind to see heads, and the track between them. */
const TOPS: Record<Train['restraint'], CrossSection[]> = {
  lapBar: [[0.22, 0.13, 0.17, 0.23]],
  shoulder: [
    [0.27, 0.11, 0.15, 0.24],
    [0.42, 0.07, 0.16, 0.21],
  ],
};

/** Hip, knee and ankle, as [y, z]. A flying rider's legs are tucked up, out of the face of the row behind. */
// biome-ignore format: a leg reads best on one line
const LEGS = {
  seated: [[-0.42, 0], [-0.41, 0.42], [-0.82, 0.5]],
  flying: [[-0.38, -0.02], [-0.7, -0.2], [-0.72, -0.55]],
};

function addShoulderHarness(model: Modeller): void {
  const half: Vector3Tuple[] = [
    [0.17, 0.16, -0.2],
    [0.17, 0.26, 0],
    [0.15, 0.08, 0.17],
    [0.1, -0.26, 0.21],
  ];
  model.mesh.paint('trim');
  model.pipe(mirrored(half), 0.04);
  model.mesh.paint('galvanised', 1.3);
  for (const side of model.isFine ? BOTH_SIDES : []) {
    const handle: Vector3Tuple[] = [
      [side * 0.15, 0.08, 0.18],
      [side * 0.16, 0, 0.28],
      [side * 0.13, -0.14, 0.2],
    ];
    model.pipe(handle, 0.012);
  }
}

function addLapBar(model: Modeller): void {
  const stem: Vector3Tuple[] = [
    [0, -0.28, 0.28],
    [0, -0.42, 0.55],
    [0, -0.88, 0.66],
  ];
  const handle: Vector3Tuple[] = [
    [0.14, -0.26, 0.3],
    [0.13, -0.16, 0.37],
  ];
  model.mesh.paint('trim');
  model.cushion([0, -0.27, 0.24], [0.42, 0.09, 0.17]);
  model.mesh.paint('galvanised', 1.2);
  model.pipe(stem, 0.025);
  model.pipe(mirrored(handle), 0.014);
}

function addSeat(model: Modeller, { restraint, seating }: Train): void {
  const { mesh } = model;
  const shell = [...BACK, ...TOPS[restraint]];
  mesh.paint('train');
  model.uprightHull(shell);
  mesh.paint('padding');
  model.uprightHull(shell.map(([yM, halfM, frontM]) => [yM + 0.02, 0.88 * halfM, frontM - 0.035, frontM + 0.05]));
  if (seating !== 'flying') model.cushion([0, -0.56, 0.08], [0.48, 0.12, 0.54]);
  mesh.paint('trim').box([0, -0.15, -0.272], [0.07, 0.5, 0.025]);
  if (restraint === 'shoulder' || seating === 'flying') addShoulderHarness(model);
  else addLapBar(model);
}

/** Those of one car, on its axes. */
export function addSeats(model: Modeller, train: Train): void {
  for (const matrix of seatPlaces(train)) {
    model.mesh.at({ matrix, distanceM: 0 });
    addSeat(model, train);
  }
}

function addLimb({ mesh, isFine }: Modeller, fromM: Vector3Tuple, toM: Vector3Tuple, radiusM: number): void {
  const [from, to] = [new Vector3(...fromM), new Vector3(...toM)];
  const turn = new Quaternion().setFromUnitVectors(UP, to.clone().sub(from).normalize());
  const limb = new CapsuleGeometry(radiusM, from.distanceTo(to), isFine ? 3 : 1, isFine ? 8 : 5).applyQuaternion(turn);
  mesh.add(limb.translate(...from.lerp(to, 0.5).toArray()));
}

/** The shirt is white, for each rider's own colour to tint. */
export function addBody(model: Modeller, { seating }: Pick<Train, 'seating'>): void {
  const { mesh, isFine } = model;
  const torso = new CapsuleGeometry(0.17, 0.36, isFine ? 4 : 2, isFine ? 12 : 6).scale(1.08, 1, 0.68);
  mesh.paint('white').add(torso.translate(0, -0.11, -0.02));
  for (const side of BOTH_SIDES) {
    const leg = LEGS[seating === 'flying' ? 'flying' : 'seated'];
    const [hip, knee, ankle] = leg.map(([yM, zM]): Vector3Tuple => [side * 0.11, yM, zM]);
    mesh.paint('iron', 2.2);
    addLimb(model, hip, knee, 0.075);
    addLimb(model, knee, ankle, 0.055);
    if (!isFine || seating === 'flying') continue;
    mesh.paint('padding');
    model.cushion([side * 0.11, -0.87, 0.56], [0.1, 0.08, 0.26]);
  }
}

/** The origin is between the shoulders, and the arms reach straight ahead. */
export function addArms(model: Modeller): void {
  model.mesh.paint('white');
  for (const side of BOTH_SIDES) {
    addLimb(model, [side * 0.19, 0, 0], [side * 0.22, -0.07, 0.26], 0.042);
    addLimb(model, [side * 0.22, -0.07, 0.26], [side * 0.18, 0.02, 0.47], 0.032);
    const hand = new SphereGeometry(0.05, model.isFine ? 8 : 5, model.isFine ? 6 : 3).scale(0.95, 0.5, 1.4);
    model.mesh.add(hand.translate(side * 0.175, 0.035, 0.53));
  }
}

export function addHead(model: Modeller): void {
  const { mesh, isFine } = model;
  const [around, down] = isFine ? [16, 10] : [10, 6];
  mesh.paint('white').rod([0, 0.2, -0.03], [0, 0.33, -0.02], 0.05, around / 2);
  mesh.add(new SphereGeometry(0.1, around, down).scale(0.92, 1.15, 1).translate(0, 0.4, -0.01));
  const hair = new SphereGeometry(0.108, around, down / 2 + 1, 0, 2 * Math.PI, 0, 1.75).rotateX(-0.75);
  mesh.paint('white', 0.09).add(hair.scale(0.95, 1.15, 1).translate(0, 0.405, -0.015));
  for (const side of isFine ? BOTH_SIDES : []) mesh.box([side * 0.035, 0.42, 0.082], [0.02, 0.016, 0.012]);
  if (isFine) mesh.paint('white', 0.2).box([0, 0.35, 0.075], [0.045, 0.022, 0.012]);
}
