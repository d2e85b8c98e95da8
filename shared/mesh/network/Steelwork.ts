// What the frames of switches and moving track are built of. A member is left out where it would be in a train's way.
import { CylinderGeometry, Quaternion, type Vector3, type Vector3Tuple } from 'three';
import type { TrackStyle } from '../../design';
import type { Train } from '../../dynamics';
import { MAX_ROD_RADIUS_M, UP } from '../../geometry';
import type { Ground } from '../../site';
import { envelopeBounds, FOOTER_HEIGHT_M, type Obstruction, TRACK_CROSS_SECTIONS } from '../../structure';
import { type MeshBuilder, WORLD } from '../builder/MeshBuilder';
import type { Paint } from '../builder/paints';

const FOUNDATION_M = 1.5;
const BESIDE_RIDERS_M = 0.25;
const DRUM_SIDES = 16;

/** Distances from the rails, on the axes of a `TrackSpan`, whose −y is towards the spine. */
export interface Gauge {
  /** To the back of the spine, and to where a deck is clear of the riders' feet too. */
  spineM: number;
  deckM: number;
  /** Half the width of the track, and of the room that its riders need. */
  trackM: number;
  sideM: number;
  /** In the world, to the top of all that moves. */
  headroomM: number;
  isHanging: boolean;
}

export function gaugeOf(train: Train, style: TrackStyle): Gauge {
  const { depthM, halfWidthM } = TRACK_CROSS_SECTIONS[style];
  const { min, max } = envelopeBounds(train);
  const isHanging = train.heartlineM < 0;
  return {
    spineM: depthM,
    deckM: isHanging ? depthM : Math.max(depthM, 0.1 - min.y),
    trackM: halfWidthM,
    sideM: Math.max(max.x, halfWidthM) + BESIDE_RIDERS_M,
    headroomM: isHanging ? depthM + 1.5 : max.y,
    isHanging,
  };
}

export interface Site {
  gauge: Gauge;
  ground: Ground;
  /** The riders, wherever the track can take them, and other coasters. */
  obstructions: Obstruction[];
}

/** Points are in the world. */
export class Steelwork {
  constructor(
    readonly mesh: MeshBuilder,
    readonly site: Site,
  ) {}

  isClear(from: Vector3, to: Vector3, widthM: number): boolean {
    const rod = { from, to, radiusM: Math.min(MAX_ROD_RADIUS_M, widthM / 2) };
    return !this.site.obstructions.some((meets) => meets(rod));
  }

  /** On the ground, straight below. */
  footOf(head: Vector3): Vector3 {
    return head.clone().setY(Math.min(head.y, this.site.ground.heightAt(head.x, head.z)));
  }

  hasRoomForPost(head: Vector3, widthM: number): boolean {
    return this.isClear(head, this.footOf(head), widthM);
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

  /** From a point down to the ground, plumb unless it is given somewhere else to stand. */
  post(head: Vector3, widthM: number, over = head): void {
    const foot = this.footOf(over);
    if (head.y - foot.y < FOOTER_HEIGHT_M || !this.isClear(head, foot, widthM)) return;
    this.bar(head, foot, widthM);
    this.footer(foot, 2.5 * widthM);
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

export const raised = (point: Vector3, byM: number): Vector3 => point.clone().addScaledVector(UP, byM);
