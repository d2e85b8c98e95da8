// What the frames of switches and moving track are built of. A member is left out where it would be in a train's way.
import { CylinderGeometry, Quaternion, type Vector3, type Vector3Tuple } from 'three';
import { UP } from '../../geometry';
import type { Ground } from '../../site';
import {
  FOOTER_HEIGHT_M,
  FOOTER_WIDTHS,
  footOf,
  type Gauge,
  hasRoomFor,
  type Member,
  type Obstruction,
} from '../../structure';
import { type MeshBuilder, WORLD } from '../builder/MeshBuilder';
import type { Paint } from '../builder/paints';

const FOUNDATION_M = 1.5;
const DRUM_SIDES = 16;

export interface Site {
  gauge: Gauge;
  ground: Ground;
  /** From `obstructionsOfFrames`. */
  obstructions: Obstruction[];
}

/** Points are in the world. */
export class Steelwork {
  constructor(
    readonly mesh: MeshBuilder,
    readonly site: Site,
  ) {}

  isClear(from: Vector3, to: Vector3, widthM: number): boolean {
    return hasRoomFor({ from, to, widthM }, this.site.obstructions);
  }

  /** On the ground, straight below. */
  footOf(head: Vector3): Vector3 {
    return footOf(head, this.site.ground);
  }

  /** With closed ends, and wherever it is asked for. */
  bar(from: Vector3, to: Vector3, widthM: number, heightM = widthM, paint: Paint = 'support'): void {
    const along = to.clone().sub(from);
    const lengthM = along.length();
    if (lengthM < 1e-3) return;
    const matrix = WORLD.matrix.clone().lookAt(to, from, UP).setPosition(along.multiplyScalar(0.5).add(from));
    this.mesh.at({ matrix, distanceM: 0 }).paint(paint).box([0, 0, 0], [widthM, heightM, lengthM]);
  }

  beam(from: Vector3, to: Vector3, widthM: number, heightM = widthM, paint: Paint = 'support'): void {
    if (this.isClear(from, to, Math.min(widthM, heightM))) this.bar(from, to, widthM, heightM, paint);
  }

  footer({ x, y, z }: Vector3, widthM: number): void {
    const sizeM: Vector3Tuple = [widthM, FOOTER_HEIGHT_M + FOUNDATION_M, widthM];
    this.mesh
      .at(WORLD)
      .paint('concrete')
      .box([x, y + FOOTER_HEIGHT_M - sizeM[1] / 2, z], sizeM);
  }

  leg({ from: head, to: foot, widthM }: Member): void {
    if (head.y - foot.y < FOOTER_HEIGHT_M || !this.isClear(head, foot, widthM)) return;
    this.bar(head, foot, widthM);
    this.footer(foot, FOOTER_WIDTHS * widthM);
  }

  /** A wheel, a bearing or a pier, between the middles of its two faces. */
  drum(from: Vector3, to: Vector3, radiusM: number, paint: Paint): void {
    const along = to.clone().sub(from);
    const drum = new CylinderGeometry(radiusM, radiusM, along.length(), DRUM_SIDES)
      .applyQuaternion(new Quaternion().setFromUnitVectors(UP, along.normalize()))
      .translate(...from.clone().lerp(to, 0.5).toArray());
    this.mesh.at(WORLD).paint(paint).add(drum);
  }
}
