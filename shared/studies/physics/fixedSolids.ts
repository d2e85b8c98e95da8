// The coaster, the scenery and the ground, as solids.

import type { ColliderDesc } from '@dimforge/rapier3d-compat';
import { Box3, Matrix4, Triangle, Vector3, type Vector3Tuple } from 'three';
import { frameBehind, parkedPlacesOf, SEAT_WIDTH_M, seatLeftM, stationsIn } from '../../dynamics';
import { Frame, frameAt } from '../../geometry';
import type { Fineness, Mover } from '../../mesh';
import { type CoasterGroup, coasterParts } from '../../mesh';
import type { Ground, Scenery } from '../../site';
import { NODE_SPACING_M, placedScenery, trianglesOf } from '../../site';
import { stationCrossSection } from '../../structure';
import { FittedBox } from './broadPhase';
import { type ConvexPiece, ConvexPieces } from './ConvexPieces';
import type { ParkCoaster } from './parkCoasters';
import { rapier } from './rapier';
import type { FixedSolid } from './solid';
import { ownerOf } from './surface';

const FINENESS: Fineness = { sides: 8, sagM: 0.01, hasSmallParts: false };
/** The roof's trim and trusses hang this far below the eaves. */
const BELOW_EAVES_M = 0.5;
const GROUND_THICKNESS_M = 3;
/** Each piece of ground slopes in under its neighbours, or a sliding phone would catch on its edge. */
const BEVEL = { scale: 1.05, dropM: 0.01 };
const [NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
const CELL_HALVES = [
  [NORTH_WEST, NORTH_EAST, SOUTH_WEST],
  [SOUTH_EAST, NORTH_EAST, SOUTH_WEST],
];

/** About its own middle, where single precision is finest. */
function hullOf(corners: Float32Array, bounds: Box3): ColliderDesc | null {
  const middle = bounds.getCenter(new Vector3()).toArray();
  const hull = rapier().ColliderDesc.convexHull(corners.map((value, at) => value - middle[at % 3]));
  return hull?.setTranslation(...middle) ?? null;
}

export function solidOf({ corners }: ConvexPiece, surface: FixedSolid['surface']): FixedSolid {
  const bounds = new Box3().setFromArray(corners);
  let fitted: FittedBox | undefined;
  return {
    bounds,
    surface,
    describe: () => hullOf(corners, bounds),
    isMetBy(path) {
      fitted ??= new FittedBox(corners);
      return fitted.isMetBy(path);
    },
  };
}

/** A piece of a coaster, where it was built. */
export interface CoasterPiece extends ConvexPiece {
  surface: FixedSolid['surface'];
  mover?: Mover;
}

/** A block for each car. */
function parkedPieces({ drawn: { bones, network }, train }: ParkCoaster): CoasterPiece[] {
  const drawn = new ConvexPieces();
  const sizeM: Vector3Tuple = [2 * seatLeftM(train, 0) + SEAT_WIDTH_M, Math.abs(train.heartlineM), train.carLengthM];
  for (const place of parkedPlacesOf(network, train)) {
    for (let car = 0; car < train.cars; car++) {
      const { position, orientation } = frameBehind(bones, place, car * train.carLengthM, new Frame());
      const matrix = new Matrix4().makeRotationFromQuaternion(orientation).setPosition(position);
      drawn.at({ matrix, distanceM: 0 }).box([0, train.heartlineM / 2, 0], sizeM);
    }
  }
  return drawn.pieces.map((piece) => ({ ...piece, surface: { kind: 'scenery', name: 'Spare train' } }));
}

/** The rails, ties, devices, supports, stations and spare trains, just as they are drawn. */
export function coasterPieces(coaster: ParkCoaster, ground: Ground): CoasterPiece[] {
  const { drawn: view, trackStyle: style, supports, coasters } = coaster;
  const owner = ownerOf(coaster);
  const stationRailsM = stationsIn(view.zones).map(({ startM }) => frameAt(view.bones, startM, new Frame()).position);
  const roofM = stationCrossSection(view.train).eavesM - BELOW_EAVES_M;
  const surfaceOf = (group: CoasterGroup, { distanceM, corners }: ConvexPiece): FixedSolid['surface'] => {
    if (group === 'supports' || group === 'machines') return { kind: 'support' };
    if (group !== 'station') return { kind: 'track', distanceM };
    const { min } = new Box3().setFromArray(corners);
    const rails = stationRailsM.reduce((a, b) => (a.distanceTo(min) < b.distanceTo(min) ? a : b));
    return { kind: min.y > rails.y + roofM ? 'stationRoof' : 'station' };
  };
  const built = coasterParts({ view, style, ground, coasters, fineness: FINENESS }, supports)
    .filter(({ seenFrom }) => seenFrom !== 'afar')
    .flatMap((part) => {
      const drawn = new ConvexPieces();
      part.build(drawn);
      return drawn.pieces.map((piece) => ({
        ...piece,
        surface: { ...surfaceOf(part.group, piece), ...owner },
        mover: part.mover,
      }));
    });
  return [...built, ...parkedPieces(coaster)];
}

export const standingSolids = (pieces: readonly CoasterPiece[]): FixedSolid[] =>
  pieces.filter(({ mover }) => !mover).map((piece) => solidOf(piece, piece.surface));

/** Each model is the hollow outline that the clearance check uses. */
export function scenerySolids(scenery: Scenery, ground: Ground): FixedSolid[] {
  return placedScenery(scenery, ground).map(({ object, model, matrix, scale, box }) => ({
    bounds: box.clone().applyMatrix4(matrix),
    surface: { kind: 'scenery', name: object.name },
    describe() {
      const triangles = trianglesOf(model.outline, model.sizeM);
      if (!triangles || triangles.indices.length === 0) return null;
      const { positions, indices } = triangles;
      const point = new Vector3();
      for (let at = 0; at < positions.length; at += 3) {
        point.fromArray(positions, at).multiplyScalar(scale).applyMatrix4(matrix).toArray(positions, at);
      }
      return rapier().ColliderDesc.trimesh(positions, Uint32Array.from(indices));
    },
  }));
}

const lowered = ({ x, y, z }: Vector3, byM: number): Vector3 => new Vector3(x, y - byM, z);

/** Two thick triangles, since a mere sheet can be passed through. Cells count east and south from the origin. */
export function groundCell(ground: Ground, east: number, south: number): FixedSolid[] {
  const nodeAt = ([right, down]: number[]): Vector3 =>
    new Vector3(
      (east + right) * NODE_SPACING_M,
      ground.nodeHeightM(east + right, south + down),
      (south + down) * NODE_SPACING_M,
    );
  return CELL_HALVES.map((nodes) => {
    const top = nodes.map(nodeAt);
    const middle = new Triangle(...top).getMidpoint(new Vector3());
    const bevel = top.map((node) => lowered(middle.clone().lerp(node, BEVEL.scale), BEVEL.dropM));
    const bottom = top.map((node) => lowered(node, GROUND_THICKNESS_M));
    const corners = Float32Array.from([...top, ...bevel, ...bottom].flatMap((corner) => corner.toArray()));
    const bounds = new Box3().setFromArray(corners);
    return { bounds, surface: { kind: 'ground' }, describe: () => hullOf(corners, bounds) };
  });
}
