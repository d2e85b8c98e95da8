// Cheap tests of what a moving body cannot meet, so that Rapier is asked only about the rest.
import { Box3, Matrix4, Vector3 } from 'three';

/** A ball that goes in a straight line. */
export class SweptBall {
  readonly from = new Vector3();
  readonly to = new Vector3();
  radiusM = 0;

  boundsTo(out: Box3): Box3 {
    out.min.copy(this.from).min(this.to);
    out.max.copy(this.from).max(this.to);
    return out.expandByScalar(this.radiusM);
  }

  /** The slab test: the line is clipped to the box, grown by the radius, one axis at a time. */
  meets({ min, max }: Box3): boolean {
    const { from, to, radiusM } = this;
    let enter = 0;
    let leave = 1;
    for (let axis = 0; axis < 3; axis++) {
      const start = axis === 0 ? from.x : axis === 1 ? from.y : from.z;
      const end = axis === 0 ? to.x : axis === 1 ? to.y : to.z;
      const low = (axis === 0 ? min.x : axis === 1 ? min.y : min.z) - radiusM;
      const high = (axis === 0 ? max.x : axis === 1 ? max.y : max.z) + radiusM;
      if ((start < low && end < low) || (start > high && end > high)) return false;
      if (start === end) continue;
      enter = Math.max(enter, ((end > start ? low : high) - start) / (end - start));
      leave = Math.min(leave, ((end > start ? high : low) - start) / (end - start));
    }
    return enter <= leave;
  }
}

const local = new SweptBall();

/** A box that lies along a convex piece. One on the world's axes would be mostly air round a sloping rail. */
export class FittedBox {
  private readonly toOwnAxes: Matrix4;
  private readonly box: Box3;

  /** Three numbers for each corner. */
  constructor(corners: Float32Array) {
    const points = Array.from({ length: corners.length / 3 }, (_, index) =>
      new Vector3().fromArray(corners, 3 * index),
    );
    const middle = points.reduce((sum, point) => sum.addScaledVector(point, 1 / points.length), new Vector3());
    const arms = points.map((point) => point.clone().sub(middle));
    const along = longestAxisOf(arms, new Vector3(1, 0, 0));
    const across = longestAxisOf(
      arms.map((arm) => arm.projectOnPlane(along)),
      new Vector3(),
    );
    // A piece with no width has no second axis, and then the world's own will do.
    const hasAxes = across.lengthSq() > 0.5 && Math.abs(across.dot(along)) < 1e-6;
    this.toOwnAxes = hasAxes
      ? new Matrix4().makeBasis(along, across, along.clone().cross(across)).transpose()
      : new Matrix4();
    this.box = new Box3().setFromPoints(points.map((point) => point.applyMatrix4(this.toOwnAxes)));
  }

  isMetBy({ from, to, radiusM }: SweptBall): boolean {
    local.from.copy(from).applyMatrix4(this.toOwnAxes);
    local.to.copy(to).applyMatrix4(this.toOwnAxes);
    local.radiusM = radiusM;
    return local.meets(this.box);
  }
}

const REFINEMENTS = 3;

/** The direction in which points spread most about the origin, by power iteration from the farthest of them. */
function longestAxisOf(arms: readonly Vector3[], fallback: Vector3): Vector3 {
  let axis = arms.reduce((longest, arm) => (arm.lengthSq() > longest.lengthSq() ? arm : longest));
  for (let pass = 0; pass < REFINEMENTS; pass++) {
    const last = axis;
    axis = arms.reduce((sum, arm) => sum.addScaledVector(arm, arm.dot(last)), new Vector3()).normalize();
  }
  return axis.lengthSq() > 0 ? axis : fallback;
}
