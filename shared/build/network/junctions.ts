// Where the track goes on from after a junction.
import { Vector3 } from 'three';
import { isMovingTrack, type MovingSection, type Section } from '../../design';
import { type CarriageMotion, carry } from '../../dynamics';
import { type Attitude, attitudeOf } from '../../geometry';
import { frameOnLine, type Joint, type Movement, SECTION_KINDS, type SectionKind } from '../../sections';
import { entryOf, type LaidSection } from '../laying/laySection';

function turnedRound({ frame, heightM, attitude = attitudeOf(frame) }: Joint): Joint {
  const { headingRad, pitchRad, bankRad, headingRatePerM, pitchRatePerM } = attitude;
  return {
    frame: frame.clone().turnRound(),
    heightM,
    attitude: {
      headingRad: headingRad + Math.PI,
      pitchRad: -pitchRad,
      bankRad: -bankRad,
      headingRatePerM: -headingRatePerM,
      pitchRatePerM,
    },
  };
}

/** Null for track that does not move in the ride. */
export function movementOf(section: Section): Movement | null {
  const kind: SectionKind = SECTION_KINDS[section.kind];
  return kind.movement?.(section) ?? null;
}

export const leavesByNearEnd = (section: MovingSection): boolean =>
  section.leavesBy === 'nearEnd' && movementOf(section) !== null;

/** Level, and to the right of a heading. */
export const rightOf = ({ headingRad }: Attitude): Vector3 =>
  new Vector3(Math.cos(headingRad), 0, Math.sin(headingRad));

/** Tilting and turning are about level and upright axes, so that each changes one angle of the track and no other. */
function motionOf(
  laid: LaidSection,
  { upM = 0, rightM = 0, pitchRad = 0, headingRad = 0, pace }: Movement,
): CarriageMotion {
  const right = rightOf(laid.entryAttitude);
  const [near, far] = [entryOf(laid.pieces[0]), laid.exit].map((end) => frameOnLine(end, 0).position);
  return {
    pivotM: near.lerp(far, 0.5).toArray(),
    axis: pitchRad === 0 ? [0, -1, 0] : right.toArray(),
    turnRad: pitchRad || headingRad,
    shiftM: [rightM * right.x, upM, rightM * right.z],
    pace,
  };
}

/** Moving track with its exit where the train leaves it. Any other section is as it was. */
export function withMotion(laid: LaidSection): LaidSection {
  const { section, pieces, entryAttitude, exit } = laid;
  const movement = movementOf(section);
  if (!movement || !isMovingTrack(section)) return laid;
  const motion = motionOf(laid, movement);
  const end = leavesByNearEnd(section) ? { ...entryOf(pieces[0]), attitude: entryAttitude } : exit;
  const attitude = { ...(end.attitude ?? attitudeOf(end.frame)) };
  attitude.headingRad += movement.headingRad ?? 0;
  attitude.pitchRad += movement.pitchRad ?? 0;
  const moved = { frame: carry(end.frame.clone(), motion, 1), heightM: end.heightM, attitude };
  return { ...laid, motion, exit: leavesByNearEnd(section) ? turnedRound(moved) : moved };
}

const mergeExits = new WeakMap<Joint, Joint>();

/** A merge's joint, as an object that is new whenever the connector that leads to it is. See `waysFrom`. */
export function jointAfter(connector: LaidSection, merge: Joint): Joint {
  const joint = mergeExits.get(connector.exit) ?? { ...merge };
  mergeExits.set(connector.exit, joint);
  return joint;
}

const branchStarts = new WeakMap<Joint, Record<'ahead' | 'behind', Joint>>();

/** The same objects for the same joint, and never the joint itself, since the build's cache goes by their identity. */
export function waysFrom(joint: Joint): Record<'ahead' | 'behind', Joint> {
  const ways = branchStarts.get(joint) ?? { ahead: { ...joint }, behind: turnedRound(joint) };
  branchStarts.set(joint, ways);
  return ways;
}
