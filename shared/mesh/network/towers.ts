// A drop track or an elevator runs between lattice towers.
import type { Vector3 } from 'three';
import { evenSteps } from '../../core';
import { GIRDER_M, raised, TOWER_M } from '../../structure';
import { BOTH_SIDES, type MeshFrame, WORLD } from '../builder/MeshBuilder';
import { pointAt } from '../builder/TrackSpan';
import { bearersOf, type LaidCarriage, type Machine } from './machine';
import type { Steelwork } from './Steelwork';

const BAY_M = 1.5;
const MOST_BAYS = 60;
const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];

function addLattice(steel: Steelwork, corners: Vector3[], footM: number, topM: number): void {
  const at = (corner: number, heightM: number): Vector3 => corners[corner % 4].clone().setY(footM + heightM);
  const levelsM = evenSteps(topM - footM, Math.min(MOST_BAYS, Math.ceil((topM - footM) / BAY_M)));
  for (const corner of corners.keys()) {
    steel.bar(at(corner, 0), at(corner, topM - footM), 0.16);
    steel.mesh.at(WORLD).paint('support', 0.85);
    for (const [bay, toM] of levelsM.slice(1).entries()) {
      const [from, to] = [at(corner + (bay % 2), levelsM[bay]), at(corner + 1 - (bay % 2), toM)];
      steel.mesh.rod(from.toArray(), to.toArray(), 0.045, 4);
    }
  }
}

/** Returns the middle of its top; null if there is no room for it. */
function addTower(steel: Steelwork, { frame }: LaidCarriage, place: MeshFrame, side: number): Vector3 | null {
  const { sideM, deckM } = frame.gauge;
  const { motion } = frame.carriage;
  const liftM = motion?.shiftM[1] ?? 0;
  const { from: top, to: foot, widthM } = frame.tower(place.distanceM, side);
  if (top.y - foot.y < BAY_M || !steel.isClear(top, foot, widthM)) return null;
  const toFoot = foot.clone().sub(pointAt(place, 0, 0));
  const corners = CORNERS.map(([x, z]) => pointAt(place, (x * widthM) / 2, 0, (z * widthM) / 2).add(toFoot));
  addLattice(steel, corners, foot.y, top.y);
  steel.footer(foot, 2 * widthM);

  const shoe = pointAt(place, side * (sideM + TOWER_M.guide - 0.1), -deckM - GIRDER_M / 2);
  const [lowM, highM] = [Math.min(0, liftM) - 0.8, Math.max(0, liftM) + 0.8];
  steel.bar(raised(shoe, lowM), raised(shoe, highM), 0.16, 0.16, 'galvanised');
  if (motion && 'brakingM' in motion.pace)
    steel.bar(raised(shoe, liftM), raised(shoe, liftM + motion.pace.brakingM), 0.3, 0.3, 'copper');
  return top;
}

export const towers: Machine = {
  addFrame(steel, carriage) {
    const pairs = bearersOf(carriage).map((place) => {
      const [left, right] = BOTH_SIDES.map((side) => addTower(steel, carriage, place, side));
      if (left && right) steel.beam(left, right, TOWER_M.width, 0.5);
      for (const top of [left, right].flatMap((each) => each ?? [])) {
        const along = pointAt(place, 0, 0, 0.15).sub(pointAt(place, 0, 0));
        steel.drum(raised(top, 0.6).sub(along), raised(top, 0.6).add(along), 0.6, 'iron');
      }
      return [left, right];
    });
    for (const [before, pair] of pairs.slice(1).entries()) {
      for (const [side, top] of pair.entries()) {
        const other = pairs[before][side];
        if (top && other) steel.beam(top, other, 0.3, 0.4);
      }
    }
  },

  addMoving({ mesh, site }, carriage) {
    const { sideM, deckM } = site.gauge;
    const middleM = -deckM - GIRDER_M / 2;
    for (const place of bearersOf(carriage)) {
      mesh
        .at(place)
        .paint('iron')
        .box([0, middleM - 0.1, 0], [2 * sideM, GIRDER_M, 0.5]);
      for (const side of BOTH_SIDES) mesh.paint('trim').box([side * (sideM + 0.14), middleM, 0], [0.3, 1.2, 0.7]);
    }
  },
};
