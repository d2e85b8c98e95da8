// What a support has where its beams end: joints, flanges, saddles and footers. Each is drawn in the present paint.
import { Matrix4, SphereGeometry, Vector3 } from 'three';
import type { TrackStyle } from '../../design';
import { type Bones, Frame, frameAt, UP } from '../../geometry';
import { type Beam, FOOTER_HEIGHT_M, type Footer, spineSideOf, TRACK_CROSS_SECTIONS } from '../../structure';
import { type MeshBuilder, type MeshFrame, WORLD } from '../builder/MeshBuilder';
import { round, slab } from '../builder/outlines';

/** Footers go this deep, so that none floats on a slope or on coarsely drawn ground. */
const FOOTER_DEPTH_M = 1.5;
/** Under low track a footer is sunk, to leave this much of its leg in sight, but never quite into the ground. */
const SUNK = { legM: 0.2, leastHeightM: 0.03 };
/** Tubes come in lengths that fit on a lorry. */
const FLANGE = { spacingM: 11, lipM: 0.07, thicknessM: 0.09 };
const BASE_PLATE = { lipM: 0.12, thicknessM: 0.05 };
/** It is a little wider than the spine, and reaches part of the way up it. */
const SADDLE_M: Record<TrackStyle, { halfWidth: number; rise: number }> = {
  box: { halfWidth: 0.28, rise: 0.22 },
  truss: { halfWidth: 0.17, rise: 0.17 },
  singleRail: { halfWidth: 0.22, rise: 0.14 },
  wooden: { halfWidth: 0.8, rise: 0.1 },
};
const PACKING_M = { rise: 0.25, width: 0.24, length: 0.08 };
const SADDLE_PLATE_M = 0.05;

const EAST = new Vector3(1, 0, 0);

export interface HeldTrack {
  bones: Bones;
  style: TrackStyle;
  heartlineM: number;
}

/** The place whose z axis runs from one point towards another, with y in the vertical plane, or else on `plumbY`. */
export function aimed(from: Vector3, to: Vector3, plumbY = EAST): MeshFrame {
  const isPlumb = Math.hypot(to.x - from.x, to.z - from.z) < 1e-3;
  return { matrix: new Matrix4().lookAt(to, from, isPlumb ? plumbY : UP).setPosition(from), distanceM: 0 };
}

const unitBalls = new Map<number, SphereGeometry>();

/** Closes the elbow where one tube leaves another. */
export function addBall(mesh: MeshBuilder, place: Vector3, radiusM: number, sides: number): void {
  const ball = unitBalls.get(sides) ?? new SphereGeometry(1, sides, Math.ceil(sides / 2));
  unitBalls.set(sides, ball);
  mesh.at(WORLD).add(ball, place.toArray(), radiusM);
}

export function addFlanges(mesh: MeshBuilder, { from, to, radiusM }: Beam, sides: number): void {
  const lengths = Math.ceil(from.distanceTo(to) / FLANGE.spacingM);
  for (let joint = 1; joint < lengths; joint++) {
    mesh.at(aimed(new Vector3().lerpVectors(from, to, joint / lengths), to));
    mesh.plate(round(0, 0, radiusM + FLANGE.lipM, sides), FLANGE.thicknessM);
  }
}

/** Closes the end of a tube that holds the track at `head`, and wraps the back of the spine there. */
export function addSaddle(
  mesh: MeshBuilder,
  { bones, style, heartlineM }: HeldTrack,
  head: { place: Vector3; distanceM: number },
  { from, to, radiusM }: Beam,
  sides: number,
): void {
  const { halfWidth, rise } = SADDLE_M[style];
  const frame = frameAt(bones, head.distanceM, new Frame());
  const side = spineSideOf(heartlineM);
  const back = frame.position.clone().addScaledVector(frame.axis(UP), side * TRACK_CROSS_SECTIONS[style].depthM);
  mesh.at(aimed(head.place, head.place === from ? to : from)).plate(round(0, 0, radiusM, sides), SADDLE_PLATE_M);
  if (back.distanceTo(head.place) > radiusM)
    mesh.at(WORLD).rod(head.place.toArray(), back.toArray(), Math.min(radiusM, halfWidth), sides);
  mesh.at({ matrix: new Matrix4().makeRotationFromQuaternion(frame.orientation).setPosition(back), distanceM: 0 });
  mesh.box([0, (side * (SADDLE_PLATE_M - rise)) / 2, 0], [2 * halfWidth, SADDLE_PLATE_M + rise, 2 * radiusM + 0.1]);
}

/** A block between a timber and the track that bears on it, which fills the gap whatever the timber's depth. */
export function addPacking(
  mesh: MeshBuilder,
  { bones, heartlineM }: HeldTrack,
  head: { place: Vector3; distanceM: number },
): void {
  const { orientation } = frameAt(bones, head.distanceM, new Frame());
  mesh.at({ matrix: new Matrix4().makeRotationFromQuaternion(orientation).setPosition(head.place), distanceM: 0 });
  mesh.bar([0, 0, 0], [0, -spineSideOf(heartlineM) * PACKING_M.rise, 0], PACKING_M.width, PACKING_M.length);
}

const headOf = ({ from, to }: Beam): Vector3 => (from.y > to.y ? from : to);

/** The height of its top, with these beams standing on it. */
export function footerTopM({ place }: Footer, legs: readonly Beam[]): number {
  const headM = Math.max(...legs.map((leg) => headOf(leg).y));
  return place.y + Math.max(SUNK.leastHeightM, Math.min(FOOTER_HEIGHT_M, headM - place.y - SUNK.legM));
}

/** Round, or with four sides square to `across`. */
export function addFooter(mesh: MeshBuilder, footer: Footer, topM: number, sides: number, across: Vector3): void {
  const { place, radiusM } = footer;
  const halfM = Math.SQRT1_2 * radiusM;
  const heightM = topM - place.y + FOOTER_DEPTH_M;
  const top = place.clone().setY(topM);
  mesh.at(aimed(place.clone().setY(topM - heightM / 2), top, across));
  mesh.plate(sides === 4 ? slab(-halfM, -halfM, halfM, halfM) : round(0, 0, radiusM, sides), heightM);
}

/** Where a tube enters the top of its footer. */
export function addBasePlate(mesh: MeshBuilder, footer: Footer, topM: number, leg: Beam, sides: number): void {
  const { place } = footer;
  const head = headOf(leg);
  if (head.y <= topM) return;
  const entry = place.clone().lerp(head, (topM - place.y) / (head.y - place.y));
  const roomM = footer.radiusM - Math.hypot(entry.x - place.x, entry.z - place.z);
  const radiusM = Math.min(leg.radiusM + BASE_PLATE.lipM, roomM);
  if (radiusM > leg.radiusM)
    mesh.at(aimed(entry, entry.clone().add(UP))).plate(round(0, 0, radiusM, sides), 2 * BASE_PLATE.thicknessM);
}
