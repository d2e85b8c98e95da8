// The FVD++ sections that are drawn rather than simulated: Bézier curves, and splines from NoLimits 2.
import { CubicBezierCurve3, Quaternion, type Vector3 } from 'three';
import { evenSteps, hermite, toDegrees } from '../../core';
import { type BankedPoint, type BankedSpline, FORWARD, Frame, fitBankedSpline, LEFT, UP } from '../../geometry';
import { checkLength, withoutRepeats } from '../fitting/pointChecks';
import { FVD_STEP_S, type PointMass } from './PointMass';
import type { BezierPoint, FvdBezier, FvdSampled } from './project';

const SAMPLE_M = 0.25;
const DETAIL_M = 1;

/** Between two points, with "up" carried along untwisted. The twist is still to be added, to the left. */
interface Segment {
  samples: (BankedPoint & { forward: Vector3 })[];
  lengthM: number;
  twistRad: number;
}

function bankedUp(forward: Vector3, leftRad: number): Vector3 {
  return UP.clone().projectOnPlane(forward).normalize().applyAxisAngle(forward, -leftRad);
}

function segmentsOf(points: BezierPoint[]): Segment[] {
  checkLength(points.flatMap(({ handleIn, position, handleOut }) => [handleIn, position, handleOut]).slice(1, -1));
  const segments: Segment[] = [];
  const swing = new Quaternion();
  let last: { forward: Vector3; up: Vector3 } | undefined;
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index];
    const curve = new CubicBezierCurve3(from.position, from.handleOut, to.handleIn, to.position);
    curve.arcLengthDivisions = 16;
    const lengthM = curve.getLength();
    const samples = evenSteps(1, Math.ceil(lengthM / SAMPLE_M) || 1).map((t) => {
      const forward = curve.getTangent(t);
      const up = last?.up.clone().applyQuaternion(swing.setFromUnitVectors(last.forward, forward));
      last = { forward, up: up ?? bankedUp(forward, from.rollRad) };
      return { position: curve.getPoint(t), ...last };
    });
    const { forward, up } = samples[samples.length - 1];
    const wanted = bankedUp(forward, to.rollRad);
    const twistRad = to.isRollRelative ? to.rollRad : Math.atan2(wanted.clone().cross(up).dot(forward), wanted.dot(up));
    last = { forward, up: up.clone().applyAxisAngle(forward, -twistRad) };
    segments.push({ samples, lengthM, twistRad });
  }
  return segments;
}

function bezierPoints({ points }: FvdBezier): BankedPoint[] {
  const segments = segmentsOf(points);
  const twistPerMAt = (index: number): number => {
    const [before, after] = [segments[index - 1], segments[index]];
    if (!before || !after || !points[index].hasContinuousRoll) return 0;
    return (before.twistRad + after.twistRad) / (before.lengthM + after.lengthM) || 0;
  };
  return segments.flatMap(({ samples, lengthM, twistRad }, index) => {
    const [fromSlope, toSlope] = [twistPerMAt(index) * lengthM, twistPerMAt(index + 1) * lengthM];
    return samples.map(({ position, forward, up }, step) => ({
      position,
      up: up.clone().applyAxisAngle(forward, -hermite(0, fromSlope, twistRad, toSlope, step / (samples.length - 1))),
    }));
  });
}

/** Null for a section with no length. */
export function drawnPathOf(section: FvdBezier | FvdSampled): BankedSpline | null {
  const points = withoutRepeats(section.kind === 'bezier' ? bezierPoints(section) : section.points);
  if (points.length < 2) return null;
  checkLength(points.map(({ position }) => position));
  return fitBankedSpline(points, DETAIL_M);
}

export function placeOnPath(mass: PointMass, frame: Frame): void {
  mass.position.copy(frame.position);
  frame.axis(FORWARD, mass.forward);
  frame.axis(LEFT, mass.right).negate();
  mass.rollRateDps = -toDegrees(frame.rate.z) * mass.speedMps;
}

export function* pathSteps(mass: PointMass, path: BankedSpline): Generator<void> {
  const frame = new Frame();
  for (let intoM = 0; intoM < path.lengthM; ) {
    intoM = Math.min(path.lengthM, intoM + mass.speedMps * FVD_STEP_S);
    placeOnPath(mass, path.frameAt(intoM, frame));
    mass.noteTurn();
    yield;
  }
}
