// The top of a steel support: a neck out of the back of the spine, and an arm from there round the riders.
import { Vector3 } from 'three';
import type { SupportSide } from '../../../design';
import { cornersOf, envelopeBoxes } from '../../outlines/envelope';
import { spineSideOf, TRACK_CROSS_SECTIONS, trackBox } from '../../outlines/track';
import type { SupportSite } from '../SupportSite';
import { type SupportNode, SWEEP_MARGIN_M } from '../support';
import type { Draft } from './Draft';
import type { Route } from './route';
import { towards } from './stance';

/** No wider than a spine. */
const NECK_RADIUS_M = 0.24;
/** Beside the sweep's own margin, it leaves room for a stouter leg and for the track to roll. */
const ROOM_M = SWEEP_MARGIN_M + 0.25;
/** Steep track stands off its legs by this much more, since they run beside it. */
const STEEP_NECK_M = 0.6;
/** An arm falls this far for each metre that it reaches, and no farther than `mostM`. */
const ARM_FALL = { slope: 0.3, mostM: 0.8 };
/** A neck that has an arm leaves room for one of this radius. */
export const ARM_ROOT_M = 0.38;
/** A sloping arm needs this many times its radius over a corner. */
const ROOM_OVER = 1.3;
/** A neck is made longer, in place of an arm, if it points outwards by this cosine and needs no more than `mostM`. */
const LONG_NECK = { cosine: 0.6, mostM: 1.3 };

export const holdOf = ({ stance: { place, distanceM } }: Draft): SupportNode => ({ kind: 'track', place, distanceM });

/** An arm works in bending, so it is the stouter the longer it is. */
export const armRadiusOf = (armM: number): number => (armM < 1.2 ? 0.25 : armM < 1.8 ? 0.3 : armM < 4.5 ? 0.35 : 0.4);

function neckPlace({ stance }: Draft, radiusM: number): Vector3 {
  const lengthM = 1.5 * radiusM + 0.3 + (stance.lie === 'steep' ? STEEP_NECK_M : 0);
  return stance.place.clone().addScaledVector(stance.back, lengthM);
}

/** It stands far enough off the spine for beams of this radius to start from it. */
export function addNeck(draft: Draft, radiusM: number, place = neckPlace(draft, radiusM)): SupportNode {
  const neck: SupportNode = { kind: 'neck', distanceM: draft.stance.distanceM, place };
  draft.tube(holdOf(draft), neck, NECK_RADIUS_M);
  return neck;
}

const outlines = new WeakMap<SupportSite, Vector3[]>();

/** The corners of the track and of its riders' reach, from the back of the spine: x to the left, y along its back. */
function outlineOf(site: SupportSite): Vector3[] {
  let corners = outlines.get(site);
  if (!corners) {
    const { train, style } = site.plan;
    const [side, { depthM }] = [spineSideOf(train.heartlineM), TRACK_CROSS_SECTIONS[style]];
    corners = cornersOf([...envelopeBoxes(train), trackBox(style, train.heartlineM)]);
    for (const corner of corners) corner.y = side * corner.y - depthM;
    outlines.set(site, corners);
  }
  return corners;
}

/** How far out and how far up each of those corners is from a place. */
function cornersFrom({ site, stance }: Draft, from: Vector3, outwards: Vector3): { outM: number; upM: number }[] {
  const { place, left, back } = stance;
  const [outM, leftOut, backOut] = [place.dot(outwards) - from.dot(outwards), left.dot(outwards), back.dot(outwards)];
  return outlineOf(site).map(({ x, y }) => ({
    outM: outM + x * leftOut + y * backOut,
    upM: place.y - from.y + x * left.y + y * back.y,
  }));
}

/** How far from a place a plumb leg must stand, to pass the track and its riders. It is 0 if it passes as it is. */
function reachRound(draft: Draft, from: Vector3, outwards: Vector3, radiusM: number): number {
  if (draft.stance.lie === 'steep') return 0;
  let [nearestM, farthestM] = [Infinity, -Infinity];
  for (const { outM, upM } of cornersFrom(draft, from, outwards)) {
    if (upM >= 0) continue;
    nearestM = Math.min(nearestM, outM);
    farthestM = Math.max(farthestM, outM);
  }
  const widthM = radiusM + ROOM_M;
  return nearestM > widthM ? 0 : Math.max(0, farthestM + widthM);
}

/** The end of an arm from `root`. It falls a little, unless it has to climb over the high side of banked track. */
function addArm(draft: Draft, root: SupportNode, outwards: Vector3, armM: number): SupportNode {
  const radiusM = root.kind === 'track' ? NECK_RADIUS_M : armRadiusOf(armM);
  let slope = root.kind === 'track' ? 0 : -Math.min(ARM_FALL.slope, ARM_FALL.mostM / armM);
  for (const { outM, upM } of draft.stance.back.y > 0 ? cornersFrom(draft, root.place, outwards) : []) {
    if (outM > 0)
      slope = Math.max(slope, (upM + ROOM_OVER * (radiusM + SWEEP_MARGIN_M)) / Math.min(armM, outM + radiusM));
  }
  const place = root.place.clone().addScaledVector(outwards, armM);
  const shoulder: SupportNode = { kind: 'joint', place: place.setY(place.y + Math.min(slope, 1) * armM) };
  draft.tube(root, shoulder, radiusM);
  return shoulder;
}

export interface Head {
  /** The legs start here. */
  apex: SupportNode;
  /** Where the arm starts, if it has one. */
  root?: SupportNode;
  armM: number;
  /** What a leg from the apex needs, to take the arm's moment. */
  leastRadiusM: number;
}

/** From `root` to a place on one side from which legs can drop. `halfWidthM` is of those legs together. */
export function headFrom(draft: Draft, root: SupportNode, side: SupportSide, halfWidthM: number, spareM = 0): Head {
  const outwards = towards(draft.stance, side);
  const armM = reachRound(draft, root.place, outwards, halfWidthM) + spareM;
  if (armM === 0) return { apex: root, armM, leastRadiusM: 0 };
  return { apex: addArm(draft, root, outwards, armM), root, armM, leastRadiusM: armRadiusOf(armM) };
}

export function addHead(draft: Draft, { side, spareM, isFlat }: Route, radiusM: number, halfWidthM = radiusM): Head {
  if (isFlat) return headFrom(draft, holdOf(draft), side, halfWidthM, spareM);
  const { back, lie } = draft.stance;
  const outwards = towards(draft.stance, side);
  const place = neckPlace(draft, lie === 'hanging' || spareM > 0 ? Math.max(radiusM, ARM_ROOT_M) : radiusM);
  const shortM = reachRound(draft, place, outwards, halfWidthM) + spareM;
  const cosine = back.dot(outwards);
  if (shortM === 0 || cosine < LONG_NECK.cosine || shortM > LONG_NECK.mostM * cosine)
    return headFrom(draft, addNeck(draft, radiusM, place), side, Math.max(halfWidthM, shortM > 0 ? 0.3 : 0), spareM);
  const apex = addNeck(draft, radiusM, place.addScaledVector(back, shortM / cosine));
  return { apex, armM: 0, leastRadiusM: 0 };
}

/** For each metre that they drop, how far all of a support's legs go on the plan. */
export function leanOf({ stance }: Draft, { side, tilt, rake }: Route): Vector3 {
  const { lie, back, along } = stance;
  // Under an overhang the track bulges out below its hold, so the legs follow its tangent.
  const behind = lie === 'steep' ? Math.max(0, 0.05 + back.y / Math.hypot(back.x, back.z)) : 0;
  return new Vector3().addScaledVector(towards(stance, side), tilt).addScaledVector(along, rake + behind);
}
