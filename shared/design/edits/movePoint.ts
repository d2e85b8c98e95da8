// Moving a point of a spline. The track follows it as far as the falloff, across the spline's ends too.

import { Vector3 } from 'three';
import { easedChange, roundTo } from '../../core';
import { attitudeOf, distancesThrough, JOINED_M, SplineSpace } from '../../geometry';
import {
  bankedPointOf,
  type ControlPoint,
  controlPointOf,
  entryPointOf,
  exitFrameOf,
  startJoint,
} from '../../sections';
import type { Design, Section, SectionOf } from '../document/design';
import { hasStation } from '../document/stations';
import { changeSection, changeSettings, sectionsOf } from './edits';

type Spline = SectionOf<'spline'>;

const DECIMALS = 4;
/** The index of a spline's entry, which comes before its first point. */
const ENTRY = -1;

const positionOf = (point: ControlPoint): Vector3 => new Vector3().fromArray(point);
const spaceFacing = (headingRad: number): SplineSpace => new SplineSpace(new Vector3(), headingRad);

function shifted([x, y, z]: readonly number[], shift: Vector3): [number, number, number] {
  return [roundTo(x + shift.x, DECIMALS), roundTo(y + shift.y, DECIMALS), roundTo(z + shift.z, DECIMALS)];
}

/**
 * The share of a move that the entry and each point take. An end keeps its direction, so the share levels off there.
 * Easing by h over a length L gives a jerk in proportion to h/L³. So at an end that is only L away, the share falls by
 * (L/falloff)³, which is as smooth as the whole falloff.
 */
function sharesOf(spline: Spline, index: number, falloffM: number, isEntryFixed: boolean): number[] {
  const distancesM = distancesThrough([entryPointOf(spline), ...spline.points].map(bankedPointOf));
  const centreM = distancesM[index + 1];
  return distancesM.map((distanceM, at) => {
    if (at === index + 1) return 1;
    // A point that coincides with the moved one stays behind, so that the two can be separated.
    if (falloffM === 0 || distanceM === centreM) return 0;
    const isBefore = distanceM < centreM;
    const reachM = Math.min(falloffM, isBefore ? centreM : distancesM[distancesM.length - 1] - centreM);
    const fall = isBefore && isEntryFixed ? 1 : (reachM / falloffM) ** 3;
    return 1 - easedChange(fall, 0, reachM)(Math.abs(distanceM - centreM)).value;
  });
}

function withPointsShifted(design: Design, spline: Spline, shift: Vector3, shares: number[]): Design {
  const points = spline.points.map((controlPoint, index) => {
    if (Math.abs(shares[index + 1]) < 1e-9) return controlPoint;
    const point = bankedPointOf(controlPoint);
    point.position.addScaledVector(shift, shares[index + 1]);
    return controlPointOf(point, DECIMALS);
  });
  return changeSection(design, spline.id, { points });
}

/** A pin, or the start of the track, goes with the entry. Other track is eased over to it as it is built. */
function withEntryShifted(design: Design, spline: Spline, shift: Vector3, falloffM: number): Design {
  if (shift.length() < 10 ** -DECIMALS) return design;
  const shiftM = shifted(entryPointOf(spline), shift);
  const reachM = Math.max(falloffM, spline.entry?.reachM ?? 0);
  const moved = changeSection(design, spline.id, { entry: shiftM.some(Boolean) ? { shiftM, reachM } : undefined });
  const [{ start, sections }] = design.tracks;
  const { pin } = spline;
  if (!pin && sections[0].id !== spline.id) return moved;
  const headingRad = (pin ?? startJoint(start)).attitude?.headingRad ?? 0;
  const inWorld = spaceFacing(headingRad).directionToWorld(shift);
  if (pin) {
    const position = new Vector3(...pin.position).add(inWorld).toArray();
    return changeSection(moved, spline.id, { pin: { ...pin, position } });
  }
  const place = new Vector3(start.xM, start.yM, start.zM).add(inWorld);
  const [xM, yM, zM] = place.toArray().map((coordinateM) => roundTo(coordinateM, 6));
  return changeSettings(moved, 'start', { xM, yM, zM });
}

/** Moves a point and its neighbours. Also returns how far the spline's two ends moved. */
function followingPoint(design: Design, id: string, index: number, shift: Vector3, falloffM: number) {
  const sections = sectionsOf(design);
  const at = sections.findIndex((section) => section.id === id);
  const spline = sections[at] as Spline;
  const shares = sharesOf(spline, index, falloffM, isPlatform(sections[at - 1]));
  const [entryShift, exitShift] = [shares[0], shares[shares.length - 1]].map((share) =>
    shift.clone().multiplyScalar(share),
  );
  const moved = withPointsShifted(design, spline, shift, shares);
  return { design: withEntryShifted(moved, spline, entryShift, falloffM), entryShift, exitShift };
}

/** A station stays straight. Trains leave it slowly enough for a short bend. */
const isPlatform = (section: Section | undefined): boolean => section?.kind === 'straight' && hasStation(section);

/** A spline that ends where it begins. */
const isLap = (spline: Spline): boolean =>
  positionOf(spline.points[spline.points.length - 1]).distanceTo(positionOf(entryPointOf(spline))) < JOINED_M;

/** Whatever follows is carried along with the exit. A spline there eases back to where it was. */
function followingExit(design: Design, spline: Spline, exitShift: Vector3, falloffM: number): Design {
  const sections = sectionsOf(design);
  const after = sections[sections.findIndex(({ id }) => id === spline.id) + 1];
  const next = after ?? (spline.isSlack ? sections[0] : undefined);
  if (next?.kind !== 'spline' || !spline.exit || exitShift.length() === 0) return design;
  const exit = exitFrameOf(spline.exit, spaceFacing(0), bankedPointOf(spline.points[spline.points.length - 1]));
  const shift = spaceFacing(attitudeOf(exit).headingRad).directionFromWorld(exitShift);
  if (!after || next.pin) return followingPoint(design, next.id, ENTRY, shift, falloffM).design;
  const easingBack = sharesOf(next, ENTRY, falloffM, false).map((share) => share - 1);
  return withPointsShifted(design, next, shift, easingBack);
}

/** `to` is in the spline's own space. */
export function movePoint(design: Design, id: string, index: number, to: Vector3, falloffM: number): Design {
  const spline = sectionsOf(design).find((section) => section.id === id);
  if (spline?.kind !== 'spline') return design;
  const shift = to.clone().sub(positionOf(spline.points[index]));
  if (shift.length() === 0) return design;
  const { design: moved, entryShift, exitShift } = followingPoint(design, id, index, shift, falloffM);
  if (sectionsOf(design).length > 1 || !isLap(spline)) return followingExit(moved, spline, exitShift, falloffM);
  // The two ends of a lap are one place, so the one that moved less follows the other.
  const [end, lag] =
    entryShift.length() > exitShift.length()
      ? [spline.points.length - 1, entryShift.sub(exitShift)]
      : [ENTRY, exitShift.sub(entryShift)];
  return followingPoint(moved, id, end, lag, falloffM).design;
}
