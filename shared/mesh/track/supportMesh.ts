import { CylinderGeometry, Matrix4, SphereGeometry, Vector3 } from 'three';
import { hashOf } from '../../core';
import type { Beam, Footer, Support } from '../../structure';
import { FOOTER_HEIGHT_M } from '../../structure';
import type { Fineness } from '../builder/fineness';
import { type MeshBuilder, WORLD } from '../builder/MeshBuilder';
import { round } from '../builder/outlines';

/** Footers go this deep, so that none floats on a slope or on coarsely drawn ground. */
const FOOTER_DEPTH_M = 1.5;
const FLANGE_SPACING_M = 11;
const FEWEST_SIDES = 5;

/** The place whose z axis runs from one point towards another. */
function aimed(from: Vector3, to: Vector3): Matrix4 {
  const isPlumb = Math.hypot(to.x - from.x, to.z - from.z) < 1e-6;
  return new Matrix4().lookAt(to, from, isPlumb ? new Vector3(1, 0, 0) : new Vector3(0, 1, 0)).setPosition(from);
}

const sidesOf = ({ sides }: Fineness): number => Math.max(sides, FEWEST_SIDES);

const unitBalls = new Map<number, SphereGeometry>();

function unitBall(sides: number): SphereGeometry {
  const ball = unitBalls.get(sides) ?? new SphereGeometry(1, sides, Math.ceil(sides / 2));
  unitBalls.set(sides, ball);
  return ball;
}

function addJoints(mesh: MeshBuilder, { from, to, radiusM }: Beam, fineness: Fineness): void {
  const sides = sidesOf(fineness);
  // A ball closes the elbow where one tube leaves another.
  mesh.at(WORLD).paint('support').add(unitBall(sides), from.toArray(), radiusM);
  if (!fineness.hasSmallParts) return;
  const flange = round(0, 0, 1.3 * radiusM, sides);
  const pieces = Math.ceil(from.distanceTo(to) / FLANGE_SPACING_M);
  for (let piece = 1; piece < pieces; piece++) {
    const matrix = aimed(new Vector3().lerpVectors(from, to, piece / pieces), to);
    mesh.at({ matrix, distanceM: 0 }).paint('support', 0.85).plate(flange, 0.1);
  }
}

function addTimber(mesh: MeshBuilder, { from, to, radiusM, role }: Beam, { hasSmallParts }: Fineness): void {
  const weathering = hashOf(Math.round(10 * from.x), Math.round(10 * (from.y + to.y)), Math.round(10 * to.z));
  mesh.at(WORLD).paint('support', 0.62 + 0.5 * weathering);
  if (role === 'leg') mesh.bar(from.toArray(), to.toArray(), Math.SQRT2 * radiusM, Math.SQRT2 * radiusM);
  else if (hasSmallParts) mesh.bar(from.toArray(), to.toArray(), 0.8 * radiusM, 1.8 * radiusM);
  else mesh.rod(from.toArray(), to.toArray(), radiusM, 3);
}

function addFooter(mesh: MeshBuilder, { place, radiusM }: Footer, isRound: boolean, { sides }: Fineness): void {
  const heightM = FOOTER_HEIGHT_M + FOOTER_DEPTH_M;
  const middleM = place.y + FOOTER_HEIGHT_M - heightM / 2;
  mesh.at(WORLD).paint('concrete');
  if (isRound) mesh.add(new CylinderGeometry(radiusM, radiusM, heightM, sides).translate(place.x, middleM, place.z));
  else mesh.box([place.x, middleM, place.z], [1.6 * radiusM, heightM, 1.6 * radiusM]);
}

/** Posts and columns, which are seen from any distance. */
export function addLegs(mesh: MeshBuilder, { beams }: Support, fineness: Fineness): void {
  for (const beam of beams) {
    const { role, size, from, to, radiusM } = beam;
    if (size.material === 'steel')
      mesh.at(WORLD).paint('support').rod(from.toArray(), to.toArray(), radiusM, sidesOf(fineness));
    else if (role === 'leg') addTimber(mesh, beam, fineness);
  }
}

/** Braces, joints and footers, which matter only from near by. */
export function addFittings(mesh: MeshBuilder, { beams, footers }: Support, fineness: Fineness): void {
  for (const beam of beams) {
    if (beam.size.material === 'steel') addJoints(mesh, beam, fineness);
    else if (beam.role === 'brace') addTimber(mesh, beam, fineness);
  }
  for (const footer of footers)
    addFooter(mesh, footer, beams[0].size.material === 'steel' && fineness.hasSmallParts, fineness);
}
