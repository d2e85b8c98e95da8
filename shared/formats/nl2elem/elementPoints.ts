// An element as banked points. Between roll nodes, the angle from an untwisted frame is a cubic spline.

import type { Matrix4, Vector3 } from 'three';
import {
  clamp,
  counted,
  intervalOf,
  lerp,
  metres,
  type Phrase,
  phrase,
  SplineFit,
  toDegrees,
  unwrapAngle,
} from '../../core';
import type { BankedPoint } from '../../geometry';
import { FORWARD, type Frame, UP } from '../../geometry';
import { checkLength, MIN_LENGTH_M, withoutRepeats } from '../fitting/pointChecks';
import { untwistedFrames } from '../fitting/untwistedFrames';
import { type Corner, elementCurveOf } from './elementCurve';
import type { Element, RollNode } from './readElement';

/** NoLimits 2 drops a roll node this near the one before. */
const SAME_NODE_M = 0.14;
/** An "up" with less than this across the track says too little, and "right" is used. */
const LEAST_ACROSS = 0.5;

interface Knot {
  distanceM: number;
  rollRad: number;
  isStrict: boolean;
}

function rollAt(frame: Frame, { up, right }: RollNode): number {
  const forward = frame.axis(FORWARD);
  const across = (direction: Vector3): number => direction.clone().normalize().cross(forward).length();
  return frame.rollToward(across(up) >= Math.min(LEAST_ACROSS, across(right)) ? up : right.clone().cross(forward));
}

function knotsOf(rolls: readonly RollNode[], frames: Frame[], distancesM: number[]): Knot[] {
  const knots: Knot[] = [];
  for (const node of rolls.toSorted((a, b) => a.share - b.share)) {
    const distanceM = clamp(node.share, 0, 1) * distancesM[distancesM.length - 1];
    const last = knots.at(-1);
    if (last && distanceM - last.distanceM < SAME_NODE_M) continue;
    const index = intervalOf(distancesM, distanceM);
    const fraction = (distanceM - distancesM[index]) / (distancesM[index + 1] - distancesM[index]);
    const fromRad = unwrapAngle(rollAt(frames[index], node), last?.rollRad ?? 0);
    const toRad = unwrapAngle(rollAt(frames[index + 1], node), fromRad);
    knots.push({ distanceM, rollRad: lerp(fromRad, toRad, fraction), isStrict: node.isStrict });
  }
  return knots;
}

/** The roll is at rest at both ends and at each strict node, so each stretch between them is a spline of its own. */
function rollProfileOf(knots: Knot[]): (distanceM: number) => number {
  if (knots.length < 2) return () => knots[0]?.rollRad ?? 0;
  const cuts = [...knots.keys()].filter((at) => at === 0 || at === knots.length - 1 || knots[at].isStrict);
  const cutsM = cuts.map((at) => knots[at].distanceM);
  const splines = cuts.slice(1).map((to, index) => {
    const own = knots.slice(cuts[index], to + 1);
    const sitesM = own.map(({ distanceM }) => distanceM - cutsM[index]);
    const fit = new SplineFit(sitesM, 1, 3);
    for (const [at, { rollRad }] of own.entries()) fit.observe(sitesM[at], [rollRad]);
    for (const endM of [0, sitesM[sitesM.length - 1]]) fit.observe(endM, [0], 1, 1);
    return fit.solve();
  });
  return (distanceM) => {
    const index = intervalOf(cutsM, distanceM);
    return splines[index].evaluate(clamp(distanceM - cutsM[index], 0, splines[index].span));
  };
}

function describeCorners(corners: Corner[]): Phrase[] {
  if (corners.length === 0) return [];
  const { angleRad, distanceM } = corners.reduce((a, b) => (b.angleRad > a.angleRad ? b : a));
  const sharpest = phrase`${Math.round(toDegrees(angleRad))}° at ${metres(distanceM, 0)}`;
  return corners.length === 1
    ? [phrase`A corner of ${sharpest} is rounded off, since rails cannot follow it.`]
    : [
        phrase`${counted(corners.length, 'corner')} are rounded off, since rails cannot follow them. The sharpest is ${sharpest}.`,
      ];
}

export function elementPoints(element: Element, toWorld: Matrix4): { points: BankedPoint[]; omissions: Phrase[] } {
  const vertices = element.vertices.map((vertex) => ({
    ...vertex,
    position: vertex.position.clone().applyMatrix4(toWorld),
  }));
  const rolls = element.rolls.map((node) => ({
    ...node,
    up: node.up.clone().transformDirection(toWorld),
    right: node.right.clone().transformDirection(toWorld),
  }));
  checkLength(vertices.map(({ position }) => position));
  const { positions, distancesM, corners } = elementCurveOf(vertices);
  const samples = withoutRepeats(positions.map((position, index) => ({ position, distanceM: distancesM[index] })));
  const kept = samples.map(({ position }) => position);
  checkLength(kept, MIN_LENGTH_M);

  const frames = untwistedFrames(kept);
  const rollRadAt = rollProfileOf(
    knotsOf(
      rolls,
      frames,
      samples.map(({ distanceM }) => distanceM),
    ),
  );
  const points = frames.map((frame, index) => ({
    position: frame.position,
    up: frame.axis(UP).applyAxisAngle(frame.axis(FORWARD), rollRadAt(samples[index].distanceM)),
  }));
  return { points, omissions: [...element.omissions, ...describeCorners(corners)] };
}
