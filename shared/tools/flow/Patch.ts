// A stretch of heartline that can be pushed aside between fixed ends, with an estimate of what riders would then feel.
import { Quaternion, type Vector3 } from 'three';
import type { Report } from '../../analysis';
import { betweenSorted, clamp, evenSteps, GRAVITY_MPS2, unwrapAngle } from '../../core';
import { rowSetbackM } from '../../dynamics';
import { type BankedPoint, copyAt, FORWARD, Frame, frameAt, type Span, UP } from '../../geometry';

/** Under the first force, its direction says nothing about bank. Over the second, the bank follows it fully. */
const BANKING_G = [0.2, 0.8];
const LEAST_SPEED_MPS = 2;

export interface PatchPoint extends BankedPoint {
  /** Along the old rails. */
  distanceM: number;
  speedMps: number;
  /** Square to the track, and carried along it without twist. Bank and the force's direction are measured from it. */
  normal: Vector3;
  forward: Vector3;
  bankRad: number;
  forceRad: number;
  forceG: number;
  verticalG: number;
  lateralG: number;
}

type Bearing = Pick<PatchPoint, 'forward' | 'normal' | 'forceRad' | 'forceG'>;

const rotation = new Quaternion();

const turnedTo = (forward: Vector3, from: Pick<Bearing, 'forward' | 'normal'>): Vector3 =>
  from.normal.clone().applyQuaternion(rotation.setFromUnitVectors(from.forward, forward));

const angleAbout = ({ forward, normal }: Pick<Bearing, 'forward' | 'normal'>, direction: Vector3): number =>
  Math.atan2(normal.clone().cross(direction).dot(forward), normal.dot(direction));

/** The curvature k of r(t) is the part of r″ across it, over |r′|². The seat supplies v²·k and the weight. */
function bearingAt(positions: Vector3[], index: number, speedMps: number, from: Omit<Bearing, 'forceRad' | 'forceG'>) {
  const [before, here, after] = positions.slice(index, index + 3);
  const first = after.clone().sub(before).divideScalar(2);
  const second = after.clone().add(before).addScaledVector(here, -2);
  const scale = speedMps ** 2 / first.lengthSq() / GRAVITY_MPS2;
  const forward = first.normalize();
  const force = second.multiplyScalar(scale).add(UP);
  force.addScaledVector(forward, -force.dot(forward));
  const axes = { forward, normal: turnedTo(forward, from) };
  return { ...axes, forceRad: angleAbout(axes, force), forceG: force.length() };
}

function banked(bearing: Bearing, bankRad: number): Omit<PatchPoint, 'position' | 'distanceM' | 'speedMps'> {
  const { forward, normal, forceRad, forceG } = bearing;
  const up = normal.clone().applyAxisAngle(forward, bankRad);
  const [verticalG, lateralG] = [Math.cos(forceRad - bankRad) * forceG, Math.sin(forceRad - bankRad) * forceG];
  return { forward, normal, forceRad, forceG, up, bankRad, verticalG, lateralG };
}

/** The reported seat's speed along a span, from the pass that it is making at a step. */
function speedsOver(
  { track: { bones }, trace, run, train, row }: Report,
  step: number,
  span: Span,
  atM: number,
): (distanceM: number) => number {
  const facing = bones.routing && copyAt(bones.routing, run.frontM[step] - rowSetbackM(train, row)).isReversed ? -1 : 1;
  const direction = facing * Math.sign(run.speedMps[step]);
  const placeOf = (other: number): number => atM + trace.distanceM[other] - trace.distanceM[step];
  const steps = [step];
  const isOn = (other: number): boolean =>
    facing * run.speedMps[other] * direction > 0 && placeOf(other) > span.startM && placeOf(other) < span.endM;
  while (isOn(steps[0] - direction)) steps.unshift(steps[0] - direction);
  while (isOn(steps[steps.length - 1] + direction)) steps.push(steps[steps.length - 1] + direction);
  const [placesM, speedsMps] = [steps.map(placeOf), steps.map((each) => Math.abs(run.speedMps[each]))];
  return (distanceM) => betweenSorted(placesM, speedsMps, clamp(distanceM, placesM[0], placesM[placesM.length - 1]));
}

export class Patch {
  /** Evenly spaced, from one end to the other. */
  readonly points: PatchPoint[] = [];
  readonly spacingM: number;
  /** With one more past each end, for the differences. */
  private readonly positions: Vector3[];

  /** The seat is at `atM`, within the span, at `step` of the ride. */
  constructor(
    report: Report,
    heartlineM: number,
    readonly span: Span,
    { step, atM, intervals }: { step: number; atM: number; intervals: number },
  ) {
    const lengthM = span.endM - span.startM;
    this.spacingM = lengthM / intervals;
    const distancesM = evenSteps(lengthM, intervals).map((intoM) => span.startM + intoM);
    const frames = distancesM.map((each) => frameAt(report.track.bones, each, new Frame()).raise(heartlineM));
    const positions = frames.map(({ position }) => position);
    // The parabola through the last three points is carried on, since open track may end there.
    const beyond = ([a, b, c]: Vector3[]): Vector3 => a.clone().sub(b).multiplyScalar(3).add(c);
    this.positions = [beyond(positions), ...positions, beyond(positions.toReversed())];

    const speedAt = speedsOver(report, step, span, atM);
    let last = { forward: frames[0].axis(FORWARD), normal: frames[0].axis(UP), bankRad: 0 };
    for (const [index, distanceM] of distancesM.entries()) {
      const speedMps = speedAt(distanceM);
      const bearing = bearingAt(this.positions, index, speedMps, last);
      const bankRad = unwrapAngle(angleAbout(bearing, frames[index].axis(UP)), last.bankRad);
      const point = { ...banked(bearing, bankRad), position: positions[index], distanceM, speedMps };
      this.points.push(point);
      last = point;
    }
  }

  /** The bank turns as the force does, so that riders feel no more lateral force than they did. */
  movedBy(offsets: readonly Vector3[]): PatchPoint[] {
    const positions = this.positions.map((position, index) =>
      offsets[index - 1] ? position.clone().add(offsets[index - 1]) : position,
    );
    return this.points.map((old, index) => {
      const speedSquared = old.speedMps ** 2 - 2 * GRAVITY_MPS2 * offsets[index].y;
      const speedMps = Math.sqrt(Math.max(LEAST_SPEED_MPS ** 2, speedSquared));
      const bearing = bearingAt(positions, index, speedMps, old);
      const turnRad = unwrapAngle(bearing.forceRad - old.forceRad, 0);
      const seatedG = Math.min(old.forceG, bearing.forceG * Math.cos(turnRad / 2));
      const share = clamp((seatedG - BANKING_G[0]) / (BANKING_G[1] - BANKING_G[0]), 0, 1);
      // Where the force has grown, the same lean would be more lateral force.
      const growth = Math.max(1, bearing.forceG / old.forceG);
      const leanRad = Math.atan2(old.lateralG, old.verticalG);
      const rightedRad = leanRad - Math.atan2(old.lateralG / growth, old.verticalG * growth);
      const bankRad = old.bankRad + share * share * (3 - 2 * share) * (turnRad + rightedRad);
      return { ...banked(bearing, bankRad), position: positions[index + 1], distanceM: old.distanceM, speedMps };
    });
  }
}
