// Boxes swept along the track, against a solid that is given as triangles.

import { Box3, Matrix4, Triangle, Vector3 } from 'three';
import type { MeshBVH } from 'three-mesh-bvh';
import { bisect } from '../../core';
import { Frame, type PosedSpan, posedFrameAt } from '../../geometry';
import { envelopeBoxes, occupiedSpansOf, type Rails, reachOf, type Solid } from '../../structure';
import type { Finding } from '../findings/finding';
import type { Clash, Obstacle } from '../rules/clearanceRules';
import { idleWaysOn, trackAlone } from './gap';
import { clashFinding, deepestOfEach, type Intrusion, type SitedRide } from './intrusions';

const SLICE_M = 0.5;
const DEPTH_TOLERANCE_M = 0.02;
const FULL_SIZE = new Vector3(1, 1, 1);

/** A thin slice of the swept outline, taken to be straight. */
export interface Slice {
  distanceM: number;
  matrix: Matrix4;
  halfLengthM: number;
}

/** In order along the track. */
export function slicesNear(rails: Rails, bounds: Box3, reachM: number, spans = occupiedSpansOf(rails)): Slice[] {
  const frame = new Frame();
  const slices: Slice[] = [];
  for (const span of spans) {
    const lengthM = span.endM - span.startM;
    const count = Math.ceil(lengthM / SLICE_M);
    for (let index = 0; index <= count; index++) {
      const distanceM = span.startM + (index * lengthM) / count;
      const { position, orientation, rate } = posedFrameAt(rails.bones, span, distanceM, frame);
      const clearM = bounds.distanceToPoint(position) - reachM - SLICE_M;
      // The track needs at least this much length to come within reach.
      if (clearM > 0) index += Math.floor(clearM / SLICE_M);
      else {
        // On a bend it is longer, so that its outer corners still meet its neighbours'.
        const halfLengthM = (SLICE_M / 2) * (1 + reachM * Math.hypot(rate.x, rate.y));
        slices.push({ distanceM, matrix: new Matrix4().compose(position, orientation, FULL_SIZE), halfLengthM });
      }
    }
  }
  return slices.sort((a, b) => a.distanceM - b.distanceM);
}

/** The triangles are tested on the box's own axes, which also suits those that have collapsed to a line. */
export function touches(tree: MeshBVH, box: Box3, boxToModel: Matrix4): boolean {
  const around = box.clone().applyMatrix4(boxToModel);
  const toBox = boxToModel.clone().invert();
  const moved = new Triangle();
  return tree.shapecast({
    intersectsBounds: (bounds) => bounds.intersectsBox(around),
    intersectsTriangle: (triangle) => {
      for (const corner of [moved.copy(triangle).a, moved.b, moved.c]) corner.applyMatrix4(toBox);
      return box.intersectsTriangle(moved);
    },
  });
}

/** The depth is how far the boxes' sides could close in and still touch the solid. */
function intrusionsOf(
  { bounds, toModel, triangles }: Solid,
  rails: Rails,
  boxes: Box3[],
  counts: (distanceM: number) => boolean = () => true,
  spans?: PosedSpan[],
): Intrusion[] {
  const reachM = reachOf(boxes);
  const slices = slicesNear(rails, bounds, reachM, spans).filter(({ distanceM }) => counts(distanceM));
  const tree = slices.length > 0 && triangles();
  if (!tree) return [];
  const [sliceToModel, inner] = [new Matrix4(), new Box3()];
  return slices.flatMap(({ distanceM, matrix, halfLengthM }) => {
    sliceToModel.multiplyMatrices(toModel, matrix);
    const isClear = (insetM: number): boolean =>
      boxes.every(({ min, max }) => {
        inner.min.set(min.x + insetM, min.y + insetM, -halfLengthM);
        inner.max.set(max.x - insetM, max.y - insetM, halfLengthM);
        return inner.isEmpty() || !touches(tree, inner, sliceToModel);
      });
    return isClear(0) ? [] : { distanceM, depthM: bisect(isClear, 0, reachM, DEPTH_TOLERANCE_M) };
  });
}

/** Boxes that close in by this much are gone, so it is the most that `intrusionsOf` can measure. */
const deepestInM = (boxes: Box3[]): number =>
  Math.max(...boxes.map(({ min, max }) => Math.min(max.x - min.x, max.y - min.y) / 2));

/**
 * Where the solid is in the riders' envelope or, failing that, in the track itself or the slide of a switch. Where it
 * goes right across them, the depth is `wayOutM`: how far the track there must move to be clear.
 */
export function solidFindings(
  ride: SitedRide,
  solid: Solid,
  obstacle: Obstacle,
  counts?: (distanceM: number) => boolean,
  wayOutM: (distanceM: number) => number = () => 0,
): Finding[] {
  const { track, train } = ride;
  const rooms: [Clash['into'], () => Intrusion[]][] = [
    ['riders', () => intrusionsOf(solid, track, envelopeBoxes(train), counts)],
    ['track', () => intrusionsOf(solid, track, trackAlone(ride), counts)],
    ['slide', () => intrusionsOf(solid, track, trackAlone(ride), counts, idleWaysOn(ride))],
  ];
  const acrossM = deepestInM(envelopeBoxes(train)) - DEPTH_TOLERANCE_M;
  for (const [into, measure] of rooms) {
    const findings = deepestOfEach(measure()).map(({ distanceM, depthM }) => {
      const wholeM = depthM < acrossM ? depthM : Math.max(depthM, wayOutM(distanceM));
      return clashFinding(ride, { distanceM, depthM: wholeM }, obstacle, into);
    });
    if (findings.length > 0) return findings;
  }
  return [];
}
