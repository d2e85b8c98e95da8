// The gaps from the riders and the track to a solid that is given as triangles.

import { Box3, Matrix4, Triangle, Vector3 } from 'three';
import type { MeshBVH } from 'three-mesh-bvh';
import { bisect, leastOf } from '../../core';
import { FORWARD, type PosedSpan, UP } from '../../geometry';
import type { Solid } from '../../structure';
import { reachOf } from '../../structure';
import { bestWays, type Gap, idleWaysOn, ridersAndTrack, type StandingTrack, trackAlone, type Way } from './gap';
import { type Slice, slicesNear, touches } from './solids';

const TOLERANCE_M = 0.002;
/** Clashes that are closer together than this have one way out. */
const ONE_CLASH_M = 8;
/** A way out is looked for in so many directions across the track, and in steps that no outline can slip through. */
const DIRECTIONS = 8;
const STRIDE_M = 0.75;
const FARTHEST_M = 30;

type Between = Pick<Gap, 'gapM' | 'away' | 'from'>;

const [onBox, onTriangle, corner] = [new Vector3(), new Vector3(), new Vector3()];

function boxOf({ min, max }: Box3, { halfLengthM }: Slice): Box3 {
  return new Box3(min.clone().setZ(-halfLengthM), max.clone().setZ(halfLengthM));
}

/** The point of a triangle that is nearest to a box. It is on an edge, or else faces a corner of the box. */
function nearestOn(triangle: Triangle, box: Box3, out: Vector3): number {
  let leastM = Infinity;
  const consider = (): void => {
    const gapM = box.distanceToPoint(onTriangle);
    if (gapM < leastM) out.copy(onTriangle);
    if (gapM < leastM) leastM = gapM;
  };
  const { a, b, c } = triangle;
  for (const [start, end] of [
    [a, b],
    [b, c],
    [c, a],
  ]) {
    const gapAt = (share: number): number => box.distanceToPoint(onTriangle.lerpVectors(start, end, share));
    gapAt(leastOf(gapAt, 0, 1, TOLERANCE_M / start.distanceTo(end)).at);
    consider();
  }
  for (let index = 0; index < 8; index++) {
    corner.set(box[index & 1 ? 'max' : 'min'].x, box[index & 2 ? 'max' : 'min'].y, box[index & 4 ? 'max' : 'min'].z);
    triangle.closestPointToPoint(corner, onTriangle);
    consider();
  }
  return leastM;
}

/** For a slice that is clear of the solid; null if it is clear by `withinM`. */
function gapOfSlice(tree: MeshBVH, toModel: Matrix4, slice: Slice, boxes: Box3[], withinM: number): Between | null {
  const sliceToModel = toModel.clone().multiply(slice.matrix);
  const toSlice = sliceToModel.clone().invert();
  const [moved, bounds, grown, point] = [new Triangle(), new Box3(), new Box3(), new Vector3()];
  let narrowest: Between | null = null;
  let gapM = withinM;
  for (const box of boxes.map((each) => boxOf(each, slice))) {
    grown.copy(box).expandByScalar(gapM);
    tree.shapecast({
      intersectsBounds: (node) => bounds.copy(node).applyMatrix4(toSlice).intersectsBox(grown),
      intersectsTriangle(triangle) {
        for (const each of [moved.copy(triangle).a, moved.b, moved.c]) each.applyMatrix4(toSlice);
        const ownM = grown.intersectsTriangle(moved) ? nearestOn(moved, box, point) : Infinity;
        if (ownM >= gapM) return;
        gapM = ownM;
        grown.copy(box).expandByScalar(gapM);
        const from = box.clampPoint(point, onBox).clone().applyMatrix4(slice.matrix);
        narrowest = { gapM, from, away: onBox.clone().sub(point).transformDirection(slice.matrix) };
      },
    });
  }
  return narrowest;
}

/** Level to either side, square to those, and between. */
function directionsAcross({ matrix }: Slice): Vector3[] {
  const forward = FORWARD.clone().transformDirection(matrix);
  const side = new Vector3().crossVectors(UP, forward);
  if (side.length() < 1e-3) side.set(1, 0, 0);
  side.normalize();
  return Array.from({ length: DIRECTIONS }, (_, index) =>
    side.clone().applyAxisAngle(forward, (2 * Math.PI * index) / DIRECTIONS),
  );
}

type Counts = (distanceM: number, isClash: boolean) => boolean;

/** For each half metre of track that counts, the gap if it is less than `withinM`. */
export const solidGaps = (
  sited: StandingTrack,
  solid: Solid,
  withinM: number,
  counts: Counts = () => true,
): Omit<Gap, 'kind'>[] => [
  ...gapsAlong(sited, { boxes: ridersAndTrack(sited) }, solid, withinM, counts),
  ...gapsAlong(sited, { boxes: trackAlone(sited), spans: idleWaysOn(sited) }, solid, withinM, counts),
];

function gapsAlong(
  sited: StandingTrack,
  { boxes, spans }: { boxes: Box3[]; spans?: PosedSpan[] },
  { bounds, toModel, triangles }: Solid,
  withinM: number,
  counts: Counts,
): Omit<Gap, 'kind'>[] {
  const reachM = reachOf(boxes) + STRIDE_M;
  const slices = slicesNear(sited.track, bounds, reachOf(boxes) + withinM, spans).filter(({ distanceM }) =>
    counts(distanceM, true),
  );
  const tree = slices.length > 0 && triangles();
  if (!tree) return [];
  const [shift, sliceToModel] = [new Vector3(), new Matrix4()];
  const isTouching = (slice: Slice, away = UP, movedM = 0): boolean => {
    if (bounds.distanceToPoint(shift.setFromMatrixPosition(slice.matrix).addScaledVector(away, movedM)) > reachM)
      return false;
    sliceToModel.makeTranslation(shift.copy(away).multiplyScalar(movedM)).premultiply(toModel).multiply(slice.matrix);
    return boxes.some((box) => touches(tree, boxOf(box, slice), sliceToModel));
  };
  const clashes: Slice[][] = [];
  const gaps = slices.flatMap((slice) => {
    const { distanceM } = slice;
    if (!isTouching(slice)) {
      const between = counts(distanceM, false) && gapOfSlice(tree, toModel, slice, boxes, withinM);
      return between ? { distanceM, ...between } : [];
    }
    const last = clashes.at(-1);
    if (last && distanceM - last[last.length - 1].distanceM < ONE_CLASH_M) last.push(slice);
    else clashes.push([slice]);
    return [];
  });

  const gapsOfClash = (clash: Slice[]): Omit<Gap, 'kind'>[] => {
    // Track that is moved may meet the solid a little sooner or later than it does now.
    const [startM, endM] = [clash[0].distanceM - ONE_CLASH_M, clash[clash.length - 1].distanceM + ONE_CLASH_M];
    const around = [
      ...new Set([...clash, ...slices.filter(({ distanceM }) => distanceM > startM && distanceM < endM)]),
    ];
    const wayOut = (away: Vector3): Way => {
      let movedM = STRIDE_M;
      while (movedM < FARTHEST_M && around.some((slice) => isTouching(slice, away, movedM))) movedM += STRIDE_M;
      // Within the last stride, a slice that has come clear stays clear.
      let touching = around;
      const isClear = (atM: number): boolean => {
        const still = touching.filter((slice) => isTouching(slice, away, atM));
        if (still.length > 0) touching = still;
        return still.length === 0;
      };
      isClear(movedM - STRIDE_M);
      return { away, gapM: -bisect(isClear, movedM - STRIDE_M, movedM, TOLERANCE_M) };
    };
    const directions = directionsAcross(clash[clash.length >> 1]);
    // There is no way under what stands on the ground.
    const { x, z } = bounds.getCenter(shift);
    const isStanding = bounds.min.y < sited.ground.heightAt(x, z) + reachOf(boxes);
    const ways = bestWays(directions.filter(({ y }) => !isStanding || y > -0.1).map(wayOut));
    return clash.map(({ distanceM, matrix }) => ({
      distanceM,
      from: new Vector3().setFromMatrixPosition(matrix),
      ...ways,
    }));
  };
  return [...gaps, ...clashes.flatMap(gapsOfClash)];
}
