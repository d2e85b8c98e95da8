// The gap between two outlines, each swept along its own stretch of rails.
//
// Two swept boxes come nearest at an edge of one of them. So each corner of an outline is followed along its rails,
// and measured against the cross-section of the other stretch that lies abreast of it.

import { group } from 'd3-array';
import { type Box3, Vector3 } from 'three';
import { clamp, leastOf, type PointGrid } from '../../core';
import {
  apartM,
  type Bones,
  FORWARD,
  Frame,
  LEFT,
  type PosedSpan,
  placeOnTrack,
  posedFrameAt,
  UP,
} from '../../geometry';
import { cornersOf, stepsAlong } from '../../structure';
import { bestWays, type Gap, type Way } from './gap';
import { inWorld } from './intrusions';

export const SAMPLE_M = 1;
/** With this much to spare over half a sample, nothing falls between two. */
const ABREAST_M = 0.75;
const PLACE_TOLERANCE_M = 0.01;
/** The turns of a level helix all pass one place. The nearest few say all that there is to say. */
const MOST_PASSES = 3;
/** Stretches that clash are taken to run straight for this far each way, to find how far they must move apart. */
const STRAIGHT_M = 6;

/** A place on a continuous stretch of rails. */
export interface Sample {
  bones: Bones;
  segment: PosedSpan;
  distanceM: number;
  place: Vector3;
  forward: Vector3;
  /** At an end of the stretch, the way along the rails in which it faces. */
  faces: -1 | 0 | 1;
}

/** A point on one stretch's axes, and the boxes of the other that it must keep out of. */
export interface Probe {
  point: Vector3;
  boxes: Box3[];
}

/** `otherM` is on the other stretch. */
export type SweepGap = Pick<Gap, 'distanceM' | 'from' | 'gapM' | 'away' | 'otherWay'> & { otherM: number };

const [own, other] = [new Frame(), new Frame()];
const [from, local, nearest, forward, step] = Array.from({ length: 5 }, () => new Vector3());

/** A plain circuit has no ends. */
const isRing = ({ isClosed, routing }: Bones): boolean => isClosed && !routing;

export const samplesOf = (bones: Bones, segments: readonly PosedSpan[]): Sample[] =>
  segments.flatMap((segment) =>
    stepsAlong(segment, SAMPLE_M).map((distanceM, index, all): Sample => {
      const { position } = posedFrameAt(bones, segment, distanceM, own);
      const faces = isRing(bones) ? 0 : index === 0 ? -1 : index === all.length - 1 ? 1 : 0;
      return { bones, segment, distanceM, place: position.clone(), forward: own.axis(FORWARD), faces };
    }),
  );

/** One sample of each stretch that comes abreast of a place. An end also faces whatever lies beyond it. */
export function passesOf(grid: PointGrid<Sample>, place: Vector3, counts: (passing: Sample) => boolean): Sample[] {
  const passes = (passing: Sample): boolean => {
    const aheadM = step.subVectors(place, passing.place).dot(passing.forward);
    return (Math.abs(aheadM) < ABREAST_M || aheadM * passing.faces > 0) && counts(passing);
  };
  const near = grid.near(place, passes).sort((a, b) => a.place.distanceTo(place) - b.place.distanceTo(place));
  const chosen: Sample[] = [];
  for (const passing of near) {
    const isKnown = chosen.some(
      ({ bones, segment, distanceM }) =>
        segment === passing.segment && apartM(bones, distanceM, passing.distanceM) < 3 * SAMPLE_M,
    );
    if (!isKnown && chosen.length < MOST_PASSES) chosen.push(passing);
  }
  return chosen;
}

const frameOn = ({ bones, segment }: Sample, atM: number, out: Frame): Frame => posedFrameAt(bones, segment, atM, out);

/** Within the first lap of a circuit. */
const placeOn = ({ bones }: Sample, atM: number): number => (isRing(bones) ? placeOnTrack(bones, atM) : atM);

const onRails = ({ bones, segment }: Sample, atM: number): number =>
  isRing(bones) ? atM : clamp(atM, segment.startM, segment.endM);

/** The place near a sample whose cross-section holds a point, by fixed-point iteration. It leaves that in `other`. */
function abreastOf(point: Vector3, near: Sample): number {
  let atM = near.distanceM;
  for (let round = 0; ; round++) {
    const aheadM = step.subVectors(point, frameOn(near, atM, other).position).dot(other.axis(FORWARD, forward));
    const nextM = onRails(near, atM + aheadM);
    if (Math.abs(nextM - atM) < PLACE_TOLERANCE_M || round === 5) return atM;
    atM = nextM;
  }
}

/** From a probe at `distanceM` to the stretch near a sample; 0 inside it. It leaves `from` and `step` between them. */
function reachOfProbe(here: Sample, { point, boxes }: Probe, distanceM: number, near: Sample): number {
  abreastOf(inWorld(frameOn(here, distanceM, own), point, from), near);
  local.subVectors(from, other.position).applyQuaternion(other.orientation.conjugate());
  if (Math.abs(local.z) < PLACE_TOLERANCE_M) local.z = 0;
  let leastM = Infinity;
  for (const box of boxes) {
    const reachM = box.clampPoint(local, nearest).distanceTo(local);
    if (reachM < leastM) step.subVectors(local, nearest);
    leastM = Math.min(leastM, reachM);
  }
  step.applyQuaternion(other.orientation.conjugate());
  return leastM;
}

/** By the separating axis theorem, the shortest way out is across both stretches, or square to a side of one. */
function waysOut(probes: readonly Probe[], here: Frame, there: Frame): Way[] {
  const frames = [here, there];
  const forwards = frames.map((frame) => frame.axis(FORWARD));
  const across = new Vector3().crossVectors(forwards[0], forwards[1]);
  const axes = frames.flatMap((frame) => [frame.axis(LEFT), frame.axis(UP)]);
  if (across.length() > 1e-3) axes.push(across.normalize());
  const outlines = [...group(probes, ({ boxes }) => boxes)].map(([boxes, ofBoxes]) => ({
    points: ofBoxes.map(({ point }) => inWorld(here, point, new Vector3())),
    corners: cornersOf(boxes).map((corner) => inWorld(there, corner, corner)),
  }));
  const gapAlong = (away: Vector3): number => {
    let gapM = Infinity;
    for (const { points, corners } of outlines) {
      let farthestM = -Infinity;
      for (const corner of corners) farthestM = Math.max(farthestM, corner.dot(away));
      for (const point of points) gapM = Math.min(gapM, point.dot(away) - farthestM);
    }
    return gapM - STRAIGHT_M * (Math.abs(forwards[0].dot(away)) + Math.abs(forwards[1].dot(away)));
  };
  return axes
    .flatMap((axis) => [axis, axis.clone().negate()])
    .map((away) => ({ away, gapM: Math.min(gapAlong(away), -Number.EPSILON) }));
}

/** The narrowest gap from the metre of rails around one sample to the stretch near another. */
export function sweepGapAt(probes: readonly Probe[], here: Sample, near: Sample, withinM: number): SweepGap | null {
  const { distanceM } = here;
  const rough: { probe: Probe; at: number; value: number; aheadM: number }[] = [];
  for (const probe of probes) {
    const value = reachOfProbe(here, probe, distanceM, near);
    rough.push({ probe, at: distanceM, value, aheadM: Math.abs(step.dot(own.axis(FORWARD, forward))) });
    if (value === 0) break;
  }
  let [best] = rough.sort((a, b) => a.value - b.value);
  const [startM, endM] = [onRails(here, distanceM - SAMPLE_M / 2), onRails(here, distanceM + SAMPLE_M / 2)];
  for (const { probe, value, aheadM } of rough) {
    // What lies well ahead or behind is nearer to another sample. A step s takes at most 2·s·`aheadM` off the square.
    const mayBeat = aheadM < ABREAST_M && value ** 2 - SAMPLE_M * aheadM < Math.min(withinM, best.value) ** 2 - 1e-6;
    if (!mayBeat || best.value === 0) continue;
    const least = leastOf((atM) => reachOfProbe(here, probe, atM, near), startM, endM, PLACE_TOLERANCE_M);
    if (least.value < best.value) best = { ...best, probe, ...least };
  }
  if (best.value > withinM) return null;
  reachOfProbe(here, best.probe, best.at, near);
  const way = { gapM: best.value, away: step.clone().normalize() };
  const place = { distanceM: placeOn(here, best.at), from: from.clone() };
  const otherM = placeOn(near, abreastOf(from, near));
  const ways =
    best.value > 0 ? way : bestWays(waysOut(probes, frameOn(here, best.at, own), frameOn(near, otherM, other)));
  return { ...place, otherM, ...ways };
}

const reversed = ({ gapM, away }: Way): Way => ({ gapM, away: away.clone().negate() });

/** The same gap, as the other side has it. */
export function fromOtherSide(gap: SweepGap): SweepGap {
  const { distanceM, otherM, away, gapM, otherWay } = gap;
  const from = gap.from.clone().addScaledVector(away, -Math.max(0, gapM));
  return { distanceM: otherM, otherM: distanceM, from, ...reversed(gap), otherWay: otherWay && reversed(otherWay) };
}
