// The end of a section, eased over to meet a spline whose entry has been moved.
import { Vector3 } from 'three';
import type { Section } from '../../design';
import { attitudeOf, SplineSpace } from '../../geometry';
import type { SplineEntry } from '../../sections';
import { frameOnLine, type Joint, type Shape, traceShape, unlessUnbuildable } from '../../sections';
import { exitOf, type LaidSection, type Piece } from '../laying/laySection';
import { bentToMeet } from './slack';

const MIN_REACH_M = 1;

/** A pinned spline carries its pin along instead. */
export const movedEntryOf = (next: Section | undefined): SplineEntry | undefined =>
  next?.kind === 'spline' && !next.pin ? next.entry : undefined;

/** The piece with its last `reachM` bent to end at `target`; null if it cannot bend so far. */
function withTailAt(laid: LaidSection, target: Joint, reachM: number, spacingM?: number): Piece | null {
  const [{ shape, heightM, trace }] = laid.pieces;
  const headM = Math.max(0, shape.lengthM - reachM);
  const tail: Shape = { lengthM: shape.lengthM - headM, orientAt: (atM, out) => shape.orientAt(headM + atM, out) };
  // Moving a trace's origin only translates it. So the tail is traced from the world's origin, and the target is
  // translated to match.
  const tailTrace = traceShape(tail, new Vector3(), heightM, spacingM);
  const frame = frameOnLine(target, heightM);
  frame.position.sub(trace.last.position).add(tailTrace.last.position);
  const alone = { ...laid, pieces: [{ shape: tail, heightM, trace: tailTrace }] };
  const bent = bentToMeet([alone], { frame, heightM }, spacingM)?.[0].pieces[0].shape;
  if (!bent) return null;
  const whole: Shape = {
    lengthM: headM + bent.lengthM,
    orientAt: (atM, out) => (atM < headM ? shape.orientAt(atM, out) : bent.orientAt(atM - headM, out)),
    exitAttitude: shape.exitAttitude,
  };
  return { shape: whole, heightM, trace: traceShape(whole, trace.first.position, heightM, spacingM) };
}

/**
 * Bends the end of a section to meet a moved entry, without changing its exit direction. If the end alone cannot bend
 * so far, the whole section does. If that fails too, it is left unchanged.
 */
export function bentToEntry(laid: LaidSection, { shiftM, reachM }: SplineEntry, spacingM?: number): LaidSection {
  if (laid.pieces.length === 0 || laid.drawn?.cutShort) return laid;
  const { headingRad } = laid.exit.attitude ?? attitudeOf(laid.exit.frame);
  const target = { ...laid.exit, frame: laid.exit.frame.clone() };
  target.frame.position.add(new SplineSpace(new Vector3(), headingRad).directionToWorld(new Vector3(...shiftM)));
  const bentOver = (lengthM: number): Piece | null =>
    unlessUnbuildable(() => withTailAt(laid, target, Math.max(MIN_REACH_M, lengthM), spacingM));
  const piece = bentOver(reachM) ?? bentOver(Infinity);
  return piece ? { ...laid, pieces: [piece], exit: exitOf(piece) } : laid;
}
