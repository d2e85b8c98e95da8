import { Matrix4, SphereGeometry, type Vector3 } from 'three';
import { hashOf } from '../../core';
import { BOTH_SIDES, type MeshBuilder } from '../builder/MeshBuilder';
import type { Paint } from '../builder/paints';

const SHIRTS: Paint[] = ['white', 'train', 'trim', 'spine', 'warning', 'iron', 'copper'];
const HEAD = new SphereGeometry(0.115, 6, 4);

/** Someone standing, for scale. The serial picks their height, clothes and stance. */
export function addGuest(mesh: MeshBuilder, feet: Vector3, serial: number): void {
  const trait = (which: number): number => hashOf(serial, which, 5);
  const hipM = 0.72 + 0.18 * trait(0);
  const shoulderM = hipM + 0.56;
  mesh.at({ matrix: new Matrix4().makeRotationY(2 * Math.PI * trait(1)).setPosition(feet), distanceM: 0 });
  mesh.paint(SHIRTS[Math.floor(trait(2) * SHIRTS.length)], 0.6 + 0.4 * trait(3));
  mesh.box([0, (hipM + shoulderM) / 2, 0], [0.36, shoulderM - hipM, 0.21]);
  for (const side of BOTH_SIDES) {
    mesh.paint('denim', 0.5 + trait(4)).rod([side * 0.1, 0, side * 0.06], [side * 0.09, hipM, 0], 0.085, 4);
    mesh.paint('skin', 0.3 + 0.8 * trait(5));
    mesh.rod([side * 0.22, shoulderM - 0.03, 0], [side * 0.25, hipM - 0.05, -side * 0.05], 0.045, 4);
  }
  mesh.add(HEAD, [0, shoulderM + 0.15, 0]);
}
