// One section, from the joint before it to frames on the rails.

import { joinBetween, type Section, type TrackDesign } from '../../design';
import type { CarriageMotion } from '../../dynamics';
import { type Attitude, attitudeOf } from '../../geometry';
import type { SectionKind, SpeedProfile } from '../../sections';
import {
  autoBanked,
  blendedFrom,
  frameOnLine,
  type Joint,
  jointOfPin,
  SECTION_KINDS,
  type Shape,
  TooLong,
  type Trace,
  traceKnots,
  traceShape,
} from '../../sections';

/** A stretch of rails, with the shape that it was traced from. */
export interface Piece {
  shape: Shape;
  trace: Trace;
  /** How far the shape's line runs above the rails. */
  heightM: number;
}

export interface LaidSection {
  section: Section;
  /** One, unless the section has no length or has a bridge after it. */
  pieces: Piece[];
  entryAttitude: Attitude;
  exit: Joint;
  /** The shape that the section's kind returned, before blending and banking. Absent if it could not be built. */
  drawn?: Shape;
  /** For moving track, whose pieces lie where a train drives onto it, and whose exit is where it leaves. */
  motion?: CarriageMotion;
  /** For a merge: the id of the switch whose branch comes in. */
  rejoined?: string;
}

export interface BuildContext {
  design: TrackDesign;
  entry: Joint;
  /** The track's first point; null until there is track. */
  trackStart: Joint | null;
  next?: Section;
  /** The length that the track has left before it passes the limit. */
  roomM: number;
  speedProfile?: SpeedProfile;
  tried?: Shape;
  /** Set when only the first metres are needed, for the cars that run ahead of the row. */
  wantedM?: number;
  /** The spacing of the frames. A draft uses a wider one than the bones have. */
  spacingM?: number;
}

export const lengthOf = (laid: readonly LaidSection[]): number =>
  laid.reduce((total, { pieces }) => pieces.reduce((sum, { trace }) => sum + trace.lengthM, total), 0);

export function speedRowOf(section: Section): number | null {
  const kind: SectionKind = SECTION_KINDS[section.kind];
  return kind.speedRow?.(section) ?? null;
}

export const exitOf = ({ shape, trace, heightM }: Piece): Joint => ({
  frame: trace.last,
  heightM,
  attitude: shape.exitAttitude,
});

export const entryOf = ({ trace, heightM }: Piece): Joint => ({ frame: trace.first, heightM });

/** A section that takes up no track. */
export function leftOut(section: Section, at: Joint): LaidSection {
  return { section, pieces: [], entryAttitude: at.attitude ?? attitudeOf(at.frame), exit: at };
}

/** Throws a `ShapeError` if the section cannot be built. */
export function laySection(section: Section, context: BuildContext): LaidSection {
  const { design, entry, trackStart, next, roomM, speedProfile, tried, wantedM, spacingM } = context;
  const { heartlineM } = design.designedFor;
  const kind: SectionKind = SECTION_KINDS[section.kind];
  const heightM = kind.line?.(section) === 'rails' ? 0 : heartlineM;
  const frame = frameOnLine(entry, heightM);
  const attitude = entry.attitude ?? attitudeOf(frame);
  const drawn = kind.shape(section, {
    frame,
    attitude,
    trackStart: trackStart && frameOnLine(trackStart, heightM),
    nextPin: next?.pin && frameOnLine(jointOfPin(next.pin, heartlineM), heightM),
    outflow: joinBetween(section, next),
    heartlineM,
    speedProfile,
    tried,
    startForces: trackStart || section.pin ? undefined : design.start.forces,
    wantedM,
  });
  if (drawn.lengthM > roomM) throw new TooLong();
  if (drawn.lengthM === 0) return { ...leftOut(section, entry), entryAttitude: attitude };

  const joined = trackStart || section.pin ? blendedFrom(frame, drawn) : drawn;
  const whole = section.autoBank && !drawn.curves ? autoBanked(joined, section.autoBank, heightM) : joined;
  const shape = wantedM !== undefined && wantedM < whole.lengthM ? { ...whole, lengthM: wantedM } : whole;
  const knots = shape === drawn && heightM === 0 ? drawn.knots : undefined;
  const trace = knots
    ? traceKnots(knots, frame.position, heightM)
    : traceShape(shape, frame.position, heightM, spacingM);
  const piece = { shape, trace, heightM };
  return { section, pieces: [piece], entryAttitude: attitude, exit: exitOf(piece), drawn };
}
