// A car as a box in the world, and the gap between two of them.
import { type Box3, Line3, Matrix4, type Quaternion, Vector3 } from 'three';
import { OBB } from 'three/addons/math/OBB.js';

/** Bit k of a corner's number says at which end of axis k it is. An edge joins corners that differ in one bit. */
const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7];
const EDGES = CORNERS.flatMap((corner) => [1, 2, 4].flatMap((bit) => (corner & bit ? [] : [[corner, corner | bit]])));

const turn = new Matrix4();
const [between, here, there] = [new Vector3(), new Vector3(), new Vector3()];

export interface BoxGap {
  /** 0 if they touch. */
  gapM: number;
  /** Halfway across it. */
  middle: Vector3;
}

export class CarBox {
  readonly solid = new OBB();
  readonly radiusM: number;
  private readonly centreOnCar: Vector3;
  private readonly axes = [new Vector3(), new Vector3(), new Vector3()];
  private readonly corners = CORNERS.map(() => new Vector3());
  private readonly edges = EDGES.map(([from, to]) => new Line3(this.corners[from], this.corners[to]));

  /** The bounds are on the car's axes. */
  constructor(bounds: Box3) {
    this.centreOnCar = bounds.getCenter(new Vector3());
    this.radiusM = bounds.getSize(this.solid.halfSize).divideScalar(2).length();
  }

  place(position: Vector3, orientation: Quaternion): this {
    const { solid, axes } = this;
    solid.center.copy(this.centreOnCar).applyQuaternion(orientation).add(position);
    solid.rotation.setFromMatrix4(turn.makeRotationFromQuaternion(orientation)).extractBasis(axes[0], axes[1], axes[2]);
    return this;
  }

  /** A quick figure that the gap is no less than: the room between the two along any one direction. */
  leastGapTo(other: CarBox): number {
    between.subVectors(other.solid.center, this.solid.center);
    const roomAlong = (direction: Vector3): number =>
      Math.abs(between.dot(direction)) - this.reachAlong(direction) - other.reachAlong(direction);
    return Math.max(roomAlong(here.copy(between).normalize()), ...this.axes.map(roomAlong));
  }

  /** Two boxes that are apart are nearest at a corner of one, or at an edge of each. */
  gapTo(other: CarBox): BoxGap {
    const middle = new Vector3().lerpVectors(this.solid.center, other.solid.center, 0.5);
    if (this.solid.intersectsOBB(other.solid)) return { gapM: 0, middle };
    let leastM2 = Infinity;
    const consider = (one: Vector3, another: Vector3): void => {
      if (one.distanceToSquared(another) >= leastM2) return;
      leastM2 = one.distanceToSquared(another);
      middle.lerpVectors(one, another, 0.5);
    };
    for (const corner of this.placeCorners()) consider(corner, other.solid.clampPoint(corner, there));
    for (const corner of other.placeCorners()) consider(corner, this.solid.clampPoint(corner, here));
    for (const edge of this.edges) {
      for (const otherEdge of other.edges) {
        edge.distanceSqToLine3(otherEdge, here, there);
        consider(here, there);
      }
    }
    return { gapM: Math.sqrt(leastM2), middle };
  }

  private reachAlong(direction: Vector3): number {
    const [{ halfSize }, [x, y, z]] = [this.solid, this.axes];
    return (
      halfSize.x * Math.abs(x.dot(direction)) +
      halfSize.y * Math.abs(y.dot(direction)) +
      halfSize.z * Math.abs(z.dot(direction))
    );
  }

  private placeCorners(): Vector3[] {
    const { center, halfSize } = this.solid;
    for (const [index, corner] of this.corners.entries()) {
      corner.copy(center);
      for (const [bit, axis] of this.axes.entries())
        corner.addScaledVector(axis, ((index >> bit) & 1 ? 1 : -1) * halfSize.getComponent(bit));
    }
    return this.corners;
  }
}
