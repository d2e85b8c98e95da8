// Moving, turning and mirroring the first coaster as a whole. Only its start and its pins are in the world's axes:
// every section is measured from where it begins, and so follows.
import { Quaternion, Vector3 } from 'three';
import { clamp, roundTo, toRadians } from '../../core';
import { UP } from '../../geometry';
import { type Pin, START_FIELDS, type Start } from '../../sections';
import type { Corner } from '../../site';
import { replaceFirst } from '../document/coasters';
import type { Design, Section } from '../document/design';
import { mirroredSection } from './edits';
import { withSupportsMirrored } from './supportEdits';

/** Where the rails begin, and which way they head. */
export type CoasterPlace = Pick<Start, 'xM' | 'yM' | 'zM' | 'headingDeg'>;

const positionOf = ({ xM, yM, zM }: CoasterPlace): Vector3 => new Vector3(xM, yM, zM);

/** Headings run clockwise, seen from above. */
const turnOf = (clockwiseDeg: number): Quaternion => new Quaternion().setFromAxisAngle(UP, -toRadians(clockwiseDeg));

/** The level direction to the right of a heading. */
export const rightOf = (headingDeg: number): Vector3 => new Vector3(1, 0, 0).applyQuaternion(turnOf(headingDeg));

function carried(pin: Pin, from: CoasterPlace, to: CoasterPlace): Pin {
  const turnDeg = to.headingDeg - from.headingDeg;
  const position = new Vector3(...pin.position).sub(positionOf(from)).applyQuaternion(turnOf(turnDeg));
  const { x, y, z, w } = turnOf(turnDeg).multiply(new Quaternion(...pin.orientation));
  return {
    ...pin,
    position: position.add(positionOf(to)).toArray(),
    orientation: [x, y, z, w],
    attitude: { ...pin.attitude, headingRad: pin.attitude.headingRad + toRadians(turnDeg) },
  };
}

const withPin = (section: Section, change: (pin: Pin) => Pin): Section =>
  section.pin ? { ...section, pin: change(section.pin) } : section;

/** Carries the coaster, with its shape unchanged, until its start is at this place. */
export function placeCoaster(design: Design, place: Partial<CoasterPlace>): Design {
  const [coaster] = design.tracks;
  const start = { ...coaster.start, ...place };
  if (positionOf(start).equals(positionOf(coaster.start)) && start.headingDeg === coaster.start.headingDeg)
    return design;
  const sections = coaster.sections.map((section) => withPin(section, (pin) => carried(pin, coaster.start, start)));
  return replaceFirst(design, { ...coaster, start, sections });
}

/** The nearest coordinate that a design can hold, to a millimetre. */
function coordinateOf(atM: number): number {
  const { min, max } = START_FIELDS.xM;
  return clamp(roundTo(atM, 3), min, max) + 0;
}

export function moveCoaster(design: Design, { x, y, z }: Vector3): Design {
  const { xM, yM, zM } = design.tracks[0].start;
  const moved = (fromM: number, byM: number): number => (byM === 0 ? fromM : coordinateOf(fromM + byM));
  return placeCoaster(design, { xM: moved(xM, x), yM: moved(yM, y), zM: moved(zM, z) });
}

/** About a vertical line through the pivot. */
export function turnCoaster(design: Design, clockwiseDeg: number, [pivotX, pivotZ]: Corner): Design {
  if (clockwiseDeg === 0) return design;
  const { start } = design.tracks[0];
  const pivot = new Vector3(pivotX, 0, pivotZ);
  const { x, z } = positionOf(start).sub(pivot).applyQuaternion(turnOf(clockwiseDeg)).add(pivot);
  const headingDeg = roundTo((start.headingDeg + clockwiseDeg) % 360, 6) + 0;
  return placeCoaster(design, { xM: coordinateOf(x), zM: coordinateOf(z), headingDeg });
}

/**
 * With the start at the origin and heading north, the mirror reverses x. It also exchanges the rider's left and right,
 * so a frame R becomes M·R·M, which reverses y and z in its quaternion and in its rates of turn.
 */
function mirroredPin(pin: Pin, start: CoasterPlace): Pin {
  const origin = { xM: 0, yM: 0, zM: 0, headingDeg: 0 };
  const { position, orientation, rate, rateSlope, attitude, speedsMps } = carried(pin, start, origin);
  const mirroredTurn = ([x, y, z]: number[]): Pin['rate'] => [x, 0 - y, 0 - z];
  const image: Pin = {
    position: [0 - position[0], position[1], position[2]],
    orientation: [...mirroredTurn(orientation), orientation[3]],
    rate: mirroredTurn(rate),
    rateSlope: mirroredTurn(rateSlope),
    attitude: {
      ...attitude,
      headingRad: 0 - attitude.headingRad,
      bankRad: 0 - attitude.bankRad,
      headingRatePerM: 0 - attitude.headingRatePerM,
    },
    speedsMps,
  };
  return carried(image, origin, start);
}

/** In the upright plane through the start, along its heading. */
export function mirrorCoaster(design: Design): Design {
  const [coaster] = design.tracks;
  const { bankDeg, forces } = coaster.start;
  const start = {
    ...coaster.start,
    bankDeg: 0 - bankDeg,
    ...(forces && { forces: { ...forces, lateralG: 0 - forces.lateralG } }),
  };
  const sections = coaster.sections.map((each) => withPin(mirroredSection(each), (pin) => mirroredPin(pin, start)));
  const ids = sections.map(({ id }) => id);
  return withSupportsMirrored(replaceFirst(design, { ...coaster, start, sections }), ids);
}
