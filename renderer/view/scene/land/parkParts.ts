// What stands along the path round a finished ride: a fence, lamps, stalls and passers-by.
import { ConeGeometry, IcosahedronGeometry, Matrix4, type Vector3 } from 'three';
import { hashOf } from '../../../../shared/core';
import type { Paint } from '../../../../shared/mesh';
import {
  addGuest,
  BOTH_SIDES,
  type MeshBuilder,
  PATH_WIDTH_M,
  type ParkLayout,
  polygon,
  WORLD,
} from '../../../../shared/mesh';
import type { Part } from '../mesh/PartBatch';
import type { Landform } from './Landform';

const WAYPOINTS_PER_PART = 14;
/** In waypoints. */
const EVERY = { lamp: 8, stall: 4 };
const FENCE_HEIGHT_M = 1.2;
const STALL_OUT_M = 9.5;
const REACH_M = { fence: 1.5, stall: 3 };
const AWNINGS: Paint[] = ['spine', 'train', 'trim'];
const GLOBE = new IcosahedronGeometry(0.24, 0);

function addLamp(mesh: MeshBuilder, { x, y, z }: Vector3): void {
  mesh
    .at(WORLD)
    .paint('iron')
    .rod([x, y - 0.5, z], [x, y + 4.2, z], 0.06, 4);
  mesh.paint('lamp').add(GLOBE, [x, y + 4.35, z]);
}

/** A booth with a striped roof, or a table under a parasol. Its front is −z. */
function addStall(mesh: MeshBuilder, matrix: Matrix4, serial: number): void {
  const awning = AWNINGS[serial % AWNINGS.length];
  mesh.at({ matrix, distanceM: 0 });
  if (serial % 2 === 1) {
    for (let gore = 0; gore < 8; gore++) {
      const cloth = new ConeGeometry(2, 0.8, 1, 1, false, (gore * Math.PI) / 4, Math.PI / 4);
      mesh.paint(gore % 2 === 0 ? 'white' : awning).add(cloth.translate(0, 2.7, 0));
    }
    mesh.paint('white').rod([0, -0.5, 0], [0, 2.6, 0], 0.04, 4).box([0, 0.75, 0], [1.2, 0.05, 1.2]);
    return;
  }
  mesh.paint('white').box([0, 0, 0], [4.8, 2.2, 3]).box([0, 1.9, 0.6], [4.8, 1.6, 1.8]);
  mesh.paint('lamp', 0.6).box([0, 1.9, -0.32], [4.2, 1, 0.05]);
  for (const side of BOTH_SIDES) mesh.paint('white').rod([side * 2.3, 1, -1.4], [side * 2.3, 2.7, -1.4], 0.06, 4);
  const gable = polygon([
    [-2.1, 2.6],
    [2.1, 2.6],
    [0, 3.9],
  ]);
  for (let stripe = -4; stripe <= 4; stripe++) {
    const across = new Matrix4().makeRotationY(Math.PI / 2).setPosition(0.6 * stripe, 0, 0);
    mesh.at({ matrix: across.premultiply(matrix), distanceM: 0 });
    mesh.paint(stripe % 2 === 0 ? awning : 'white').plate(gable, 0.6);
  }
}

class Promenade {
  constructor(
    private readonly grounds: ParkLayout,
    private readonly landform: Landform,
  ) {}

  /** On the ground, at a distance outwards from the middle of the path. */
  beside(index: number, outM: number): Vector3 {
    const { place, outwards } = this.grounds.path[index % this.grounds.path.length];
    const point = place.clone().addScaledVector(outwards, outM);
    return point.setY(this.landform.heightAt(point.x, point.z));
  }

  /** The fence is left out at a gate, and across the site's own paths and keep-out areas. */
  isOpenAt(index: number): boolean {
    const { grounds } = this;
    const middle = this.beside(index, 0).lerp(this.beside(index + 1, -PATH_WIDTH_M), 0.5);
    return (
      grounds.gates.some((gate) => index === gate || index === gate - 1) || !grounds.hasRoomAt(middle, REACH_M.fence)
    );
  }

  hasStallAt(index: number): boolean {
    const { grounds } = this;
    return (
      grounds.isMidway(index) &&
      index % EVERY.stall === 0 &&
      grounds.hasRoomAt(this.beside(index, STALL_OUT_M), REACH_M.stall)
    );
  }

  addFittings(mesh: MeshBuilder, index: number): void {
    const { grounds } = this;
    const [from, to] = [index, index + 1].map((each) => this.beside(each, -PATH_WIDTH_M / 2 - 0.6));
    const isAtGate = this.isOpenAt(index);
    if (!isAtGate) {
      mesh
        .at(WORLD)
        .paint('planks', 0.6)
        .rod([from.x, from.y - 0.5, from.z], [from.x, from.y + FENCE_HEIGHT_M, from.z], 0.07, 3);
      for (const upM of [0.5, FENCE_HEIGHT_M - 0.15])
        mesh.rod([from.x, from.y + upM, from.z], [to.x, to.y + upM, to.z], 0.05, 3);
    }
    const isMidway = grounds.isMidway(index);
    // An explorer arrives at the gate, and must not find a lamp or a guest in the way.
    if (isAtGate) return;
    if (index % EVERY.lamp === 0) addLamp(mesh, this.beside(index, -PATH_WIDTH_M / 2));
    for (let guest = 0; guest < 2; guest++) {
      const outM = (isMidway ? 8 : 3) * hashOf(index, guest, 2) - 1.5;
      const feet = this.beside(index, outM).lerp(this.beside(index + 1, outM), hashOf(index, guest, 3));
      if (hashOf(index, guest) < (isMidway ? 0.6 : 0.05)) addGuest(mesh, feet, 2 * index + guest);
    }
  }

  addStalls(mesh: MeshBuilder): void {
    const { grounds } = this;
    for (const [index, { outwards }] of grounds.path.entries()) {
      if (!this.hasStallAt(index)) continue;
      const matrix = new Matrix4().makeRotationY(Math.atan2(outwards.x, outwards.z));
      addStall(mesh, matrix.setPosition(this.beside(index, STALL_OUT_M)), index / EVERY.stall);
    }
  }
}

export function parkParts(grounds: ParkLayout, landform: Landform): Part[] {
  const promenade = new Promenade(grounds, landform);
  const indices = [...grounds.path.keys()];
  const shapeOf = (some: number[]): number[] => [
    ...grounds.gates,
    ...some.flatMap((index) => [
      ...promenade.beside(index + 1, 9),
      Number(promenade.isOpenAt(index)),
      Number(promenade.hasStallAt(index)),
    ]),
  ];
  const stretches = indices
    .filter((index) => index % WAYPOINTS_PER_PART === 0)
    .map((first): Part => {
      const own = indices.slice(first, first + WAYPOINTS_PER_PART);
      const build = (mesh: MeshBuilder): void => {
        for (const index of own) promenade.addFittings(mesh, index);
      };
      return { id: `path ${first}`, shape: shapeOf(own), seenFrom: 'near', build };
    });
  const midway = indices.filter((index) => grounds.isMidway(index));
  return [...stretches, { id: 'stalls', shape: shapeOf(midway), build: (mesh) => promenade.addStalls(mesh) }];
}
