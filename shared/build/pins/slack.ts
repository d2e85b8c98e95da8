// Makes a run of sections meet a pin, by bending and stretching the slack ones as little as will do.
import { type Quaternion, Vector3 } from 'three';
import { dot, easedChange, solveSymmetric, unwrapAngle } from '../../core';
import { Frame, readBone, UP } from '../../geometry';
import { blendedInto, frameOnLine, type Joint, type Shape, traceShape, unlessUnbuildable } from '../../sections';
import { entryOf, exitOf, type LaidSection, type Piece } from '../laying/laySection';
import { type Bend, bent, bow, WORLD_AXES } from './bent';

/** In metres, radians and their rates. */
const SAME_JOINT = 1e-6;
const GAP_TOLERANCE_M = 2e-5;
const MAX_ROUNDS = 30;
/** As shares of a section's length. Further than these it would no longer be the same element. */
const STRETCH = { min: -0.4, max: 0.8 };
const MAX_BOW_RAD = 1;
/** Stretching changes no force on a straight, and costs as if it had this curvature so that it is not free. */
const STRETCH_CURVATURE_PER_M = 1 / 80;
/** ∫f′² over [0, 1], for an eased change and for a bow. */
const STRAIN = { eased: 10 / 7, bow: 5.32 };

interface Link {
  piece: Piece;
  isSlack: boolean;
  bend: Bend;
}

/** One parameter of a bend. `effect` is how it moves the far end (x, y, z, yaw), and `give` is its compliance. */
interface Adjustment {
  effect: number[];
  give: number;
  change(amount: number): void;
}

/** Whether the track already ends at the joint, so that nothing has to bend. */
export function jointsMatch(end: Joint, { frame, heightM }: Joint): boolean {
  const own = frameOnLine(end, heightM);
  const { x, y, z } = own.orientation.conjugate().multiply(frame.orientation);
  const gaps = (['position', 'rate', 'rateSlope'] as const).map((part) => own[part].distanceTo(frame[part]));
  return Math.max(2 * Math.hypot(x, y, z), ...gaps) < SAME_JOINT;
}

/** The part of a turn that is about the vertical. */
const yawOf = ({ y, w }: Quaternion): number => unwrapAngle(2 * Math.atan2(y, w), 0);

/** Adds an eased turn to a shape, so that it ends with the orientation and the rates of `exit`. */
function withExit(exit: Frame, shape: Shape): Shape {
  const own = new Frame();
  shape.orientAt(shape.lengthM, own);
  const { x, y, z, w } = own.orientation.conjugate().multiply(exit.orientation);
  const axis = new Vector3(x, y, z);
  const angle = easedChange(unwrapAngle(2 * Math.atan2(axis.length(), w), 0), 0, shape.lengthM);
  axis.normalize();
  const orientAt = (distanceM: number, out: Frame): void => {
    shape.orientAt(distanceM, out);
    out.turn(axis, angle(distanceM));
  };
  return blendedInto(exit, { lengthM: shape.lengthM, orientAt });
}

function layLinks(links: Link[], target: Joint, spacingM?: number): Piece[] {
  let joint = entryOf(links[0].piece);
  let yawRad = 0;
  return links.map(({ piece: { shape: drawn, heightM }, bend }, index) => {
    bend.entryYawRad = yawRad;
    yawRad += bend.yawRad;
    const isLast = index === links.length - 1;
    const shape = isLast ? withExit(frameOnLine(target, heightM), bent(drawn, bend)) : bent(drawn, bend);
    const trace = traceShape(shape, frameOnLine(joint, heightM).position, heightM, spacingM);
    const piece = { shape, heightM, trace };
    joint = exitOf(piece);
    return piece;
  });
}

/**
 * Turning a step Δp of track by θ about an axis moves the far end by θ·(axis × Δp). A change of force goes with a
 * change of curvature, so each freedom gives in inverse proportion to the ∫Δκ² that it causes.
 */
function adjustmentsOf(bend: Bend, { trace }: Piece, farEnd: Vector3): Adjustment[] {
  const { lengthM, distancesM } = trace;
  const [eased, bowed] = [easedChange(1, 0, lengthM), bow(1, lengthM)];
  const [stretched, turned, lifted, step] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  const [frame, previous] = [new Frame(), readBone(trace.data, 0, new Frame())];
  let bending = lengthM * STRETCH_CURVATURE_PER_M ** 2;
  for (let index = 1; index < distancesM.length; index++) {
    step.subVectors(readBone(trace.data, index, frame).position, previous.position);
    const atM = (distancesM[index - 1] + distancesM[index]) / 2;
    const { value, rate } = eased(atM);
    stretched.addScaledVector(step, rate);
    turned.addScaledVector(step, value);
    lifted.addScaledVector(step, bowed(atM).value);
    bending += (frame.rate.x ** 2 + frame.rate.y ** 2) * step.length();
    previous.copy(frame);
  }
  turned.add(farEnd).sub(frame.position);
  const stretch: Adjustment = {
    effect: [...stretched.toArray(), 0],
    give: (lengthM * lengthM) / (STRAIN.eased * bending),
    change: (amount) => Object.assign(bend, { stretchM: bend.stretchM + amount }),
  };
  const yaw: Adjustment = {
    effect: [...new Vector3().crossVectors(UP, turned).toArray(), 1],
    give: lengthM / STRAIN.eased,
    change: (amount) => Object.assign(bend, { yawRad: bend.yawRad + amount }),
  };
  const bows = WORLD_AXES.map(
    (axis, index): Adjustment => ({
      effect: [...new Vector3().crossVectors(axis, lifted).toArray(), 0],
      give: lengthM / STRAIN.bow,
      change: (amount) => bend.bowRad.splice(index, 1, bend.bowRad[index] + amount),
    }),
  );
  return [stretch, yaw, ...bows];
}

/**
 * Applies the changes of least strain that would close the gap if their effects were linear: W·Jᵀ·(J·W·Jᵀ)⁻¹·missing.
 */
function distributeGap(missing: number[], adjustments: Adjustment[]): void {
  const flexibility = missing.map((_, row) =>
    missing.map((_, column) =>
      adjustments.reduce((sum, { effect, give }) => sum + give * effect[row] * effect[column], 0),
    ),
  );
  const pull = solveSymmetric(flexibility, missing);
  for (const { effect, give, change } of adjustments) change(give * dot(effect, pull));
}

function isOverstrained({ piece, bend }: Link): boolean {
  const share = bend.stretchM / piece.shape.lengthM;
  return !(share > STRETCH.min && share < STRETCH.max && Math.hypot(...bend.bowRad) < MAX_BOW_RAD);
}

function closeGap(links: Link[], target: Joint, spacingM?: number): Piece[] | null {
  const { trace, heightM } = links[links.length - 1].piece;
  const exit = frameOnLine(target, heightM);
  const yawRad = yawOf(exit.orientation.clone().multiply(trace.last.orientation.clone().conjugate()));
  let pieces = links.map(({ piece }) => piece);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const farEnd = pieces[pieces.length - 1].trace.last.position;
    const gap = exit.position.clone().sub(farEnd);
    if (round > 0 && gap.length() < GAP_TOLERANCE_M) return pieces;
    const missingYawRad = links.reduce((rest, { bend }) => rest - bend.yawRad, yawRad);
    const adjustments = links.flatMap(({ isSlack, bend }, index) =>
      isSlack ? adjustmentsOf(bend, pieces[index], farEnd) : [],
    );
    distributeGap([...gap.toArray(), missingYawRad], adjustments);
    if (links.some(isOverstrained)) return null;
    pieces = layLinks(links, target, spacingM);
  }
  return null;
}

/**
 * The run, changed to end exactly at `target`; null if it cannot be. With no section marked as slack, the last
 * one is. Those that are not slack keep their shape, and are carried along.
 */
export function bentToMeet(run: readonly LaidSection[], target: Joint, spacingM?: number): LaidSection[] | null {
  const solid = run.filter(({ pieces }) => pieces.length > 0);
  const marked = solid.findIndex(({ section }) => section.isSlack);
  const moved = solid.slice(marked);
  const links = moved.map(({ section, pieces }) => ({
    piece: pieces[0],
    isSlack: marked < 0 || Boolean(section.isSlack),
    bend: { stretchM: 0, entryYawRad: 0, yawRad: 0, bowRad: [0, 0, 0] },
  }));
  const pieces = links.length > 0 ? unlessUnbuildable(() => closeGap(links, target, spacingM)) : null;
  if (!pieces) return null;
  return run.map((laid) => {
    const index = moved.indexOf(laid);
    if (index < 0) return laid;
    const entryAttitude = { ...laid.entryAttitude };
    entryAttitude.headingRad -= links[index].bend.entryYawRad;
    const exit = index === moved.length - 1 ? target : exitOf(pieces[index]);
    return { ...laid, pieces: [pieces[index]], entryAttitude, exit };
  });
}
