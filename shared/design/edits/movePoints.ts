// Moving points of a spline. The track follows them as far as the falloff, across the spline's ends too.

import { Box3, Vector3 } from 'three';
import { betweenSorted, easedChange, roundTo, toDegrees, toRadians, unwrapAngle } from '../../core';
import { attitudeOf, type BankedPoint, distancesThrough, SplineSpace } from '../../geometry';
import {
  bankedPointOf,
  type ControlPoint,
  controlPointOf,
  entryPointOf,
  exitFrameOf,
  startJoint,
} from '../../sections';
import type { Design, Section, SectionOf } from '../document/design';
import { followsJunction } from '../document/lines';
import { hasStation } from '../document/stations';
import { changeSection, changeSettings, sectionsOf } from './edits';
import { exitMovedBy, motionOf, movedBy, type PointMotion } from './pointMotion';
import { combinedShare, distancesAlong, isLap, nearestChosen } from './pointShares';

type Spline = SectionOf<'spline'>;

const DECIMALS = 4;
/** The index of a spline's entry, which comes before its first point. */
const ENTRY = -1;
/** The track before several moved points is eased over to them with bends no tighter than this. */
const LEAD_IN_RADIUS_M = 150;
/** Easing by h over a length L has a greatest curvature of this times h/L². */
const EASED_CURVATURE = 10 / Math.sqrt(3);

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
function sharesOf(spline: Spline, indices: readonly number[], falloffM: number, isEntryFixed: boolean): number[] {
  const distancesM = distancesAlong(spline);
  const shareFrom = (centre: number, at: number): number => {
    if (at === centre) return 1;
    const [centreM, distanceM] = [distancesM[centre], distancesM[at]];
    // A point that coincides with the moved one stays behind, so that the two can be separated.
    if (falloffM === 0 || distanceM === centreM) return 0;
    const isBefore = distanceM < centreM;
    const reachM = Math.min(falloffM, isBefore ? centreM : distancesM[distancesM.length - 1] - centreM);
    const fall = isBefore && isEntryFixed ? 1 : (reachM / falloffM) ** 3;
    return 1 - easedChange(fall, 0, reachM)(Math.abs(distanceM - centreM)).value;
  };
  const chosen = indices.map((index) => index + 1);
  return nearestChosen(distancesM.length, chosen).map((centres, at) =>
    combinedShare(centres.map((centre) => shareFrom(centre, at))),
  );
}

/** The two ends of a lap are one place, so the one that moves less follows the other. */
function withEndsTogether(spline: Spline, shares: number[], falloffM: number): number[] {
  const [entry, exit] = [shares[0], shares[shares.length - 1]];
  if (entry === exit) return shares;
  const lag = Math.abs(entry - exit) / (1 - Math.min(entry, exit));
  const following = sharesOf(spline, [entry > exit ? spline.points.length - 1 : ENTRY], falloffM, false);
  return shares.map((share, at) => combinedShare([share, lag * following[at]]));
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

/** A station stays straight. Trains leave it slowly enough for a short bend. */
const isPlatform = (section: Section | undefined): boolean => section?.kind === 'straight' && hasStation(section);

/** Nothing comes before it, so its entry can be turned. */
const startsTrack = (design: Design, spline: Spline): boolean => !spline.pin && sectionsOf(design)[0].id === spline.id;

/** A run of points from the first takes the entry with it, as if that were one of them. */
const takesEntry = (indices: readonly number[]): boolean => indices[0] === 0 && indices[1] === 1;

/** The entry and each point, moved. An entry that cannot be turned is reached by track that only shifts. */
function movedPoints(spline: Spline, motion: PointMotion, shares: number[], straightening: number[]): BankedPoint[] {
  const points = [entryPointOf(spline), ...spline.points].map(bankedPointOf);
  const first = points[shares.indexOf(1)];
  return points.map((point, at) => {
    const [share, turning] = [shares[at], shares[at] * (1 - (straightening[at] ?? 0))];
    const moved = movedBy(motion, point, turning);
    if (turning !== share)
      moved.position.add(movedBy(motion, first, share).position).sub(movedBy(motion, first, turning).position);
    return moved;
  });
}

/** For the places before the first chosen point: from none there, to all at the entry or the end of the falloff. */
function straighteningOf(spline: Spline, firstIndex: number, falloffM: number): number[] {
  const distancesM = distancesAlong(spline);
  const firstM = distancesM[firstIndex + 1];
  const eased = easedChange(1, 0, Math.min(falloffM, firstM));
  return distancesM.slice(0, firstIndex + 1).map((distanceM) => eased(firstM - distanceM).value);
}

/**
 * The places before the first chosen point, carried along with it. Each step back is turned and scaled by less, and
 * the entry goes wherever that leads. To bring it back as well would take an S-bend, for which there is no room.
 */
function carriedBefore(spline: Spline, motion: PointMotion, straightening: number[]): BankedPoint[] {
  const points = [entryPointOf(spline), ...spline.points.slice(0, straightening.length)].map(bankedPointOf);
  const carried = points.map((point, at) => movedBy(motion, point, 1 - (straightening[at] ?? 0)));
  for (let at = points.length - 2; at >= 0; at--) {
    const share = 1 - (straightening[at] + (straightening[at + 1] ?? 0)) / 2;
    const [from, to] = [at + 1, at].map((each) => movedBy(motion, points[each], share).position);
    carried[at].position.copy(carried[at + 1].position).add(to.sub(from));
  }
  return carried;
}

/** A device on part of the spline stays between the same points. */
function withDevicesKept(design: Design, spline: Spline, moved: BankedPoint[]): Design {
  const [beforeM, afterM] = [distancesAlong(spline), distancesThrough(moved)];
  const kept = (key: 'fromM' | 'toM', device: Spline['devices'][number]): Partial<typeof device> => {
    const atM = device[key];
    if (atM === undefined) return {};
    // A negative distance is from the end.
    const [wasFromM, isFromM] = [beforeM, afterM].map((distancesM) =>
      atM < 0 ? distancesM[distancesM.length - 1] : 0,
    );
    return { [key]: roundTo(betweenSorted(beforeM, afterM, wasFromM + atM) - isFromM, 2) };
  };
  const devices = spline.devices.map((device) => ({ ...device, ...kept('fromM', device), ...kept('toM', device) }));
  return changeSection(design, spline.id, { devices });
}

/** The start of the track is turned, and the spline's own space with it, while its points stay where they are. */
function withStartTurned(design: Design, turnRad: number): Design {
  const [{ start, sections }] = design.tracks;
  const spline = sections[0] as Spline;
  const back = motionOf({ turnRad: -turnRad, pivot: positionOf(entryPointOf(spline)) });
  const turned = changeSection(design, spline.id, {
    points: spline.points.map((point) => controlPointOf(movedBy(back, bankedPointOf(point)), DECIMALS)),
    exit: exitMovedBy(back, spline.exit),
  });
  const headingDeg = roundTo(toDegrees(unwrapAngle(toRadians(start.headingDeg) + turnRad, 0)), 6);
  return changeSettings(turned, 'start', { headingDeg });
}

/** Whatever follows is carried along with the exit, which takes `share` of the motion. A spline there eases back. */
function followingExit(design: Design, spline: Spline, motion: PointMotion, share: number, falloffM: number): Design {
  const sections = sectionsOf(design);
  const after = sections[sections.findIndex(({ id }) => id === spline.id) + 1];
  const next = after ?? (spline.isSlack ? sections[0] : undefined);
  if (next?.kind !== 'spline' || !spline.exit || share === 0) return design;
  const last = bankedPointOf(spline.points[spline.points.length - 1]);
  const { headingRad } = attitudeOf(exitFrameOf(spline.exit, spaceFacing(0), last));
  const was = new SplineSpace(last.position, headingRad);
  const { position } = movedBy(motion, last, share);
  const shares = sharesOf(next, [ENTRY], falloffM, false);
  if (!after || next.pin) {
    const shift = was.directionFromWorld(position.sub(last.position));
    return withEntryShifted(
      withPoints(design, next, movedPoints(next, motionOf({ shift }), shares, []), shares),
      next,
      shift,
      falloffM,
    );
  }
  const is = new SplineSpace(position, headingRad + share * motion.turnRad);
  const points = next.points.map((point, index) =>
    controlPointOf(
      is.fromWorld(movedBy(motion, was.toWorld(bankedPointOf(point)), share * shares[index + 1])),
      DECIMALS,
    ),
  );
  const exit = exitMovedBy({ ...motion, scale: 1 }, next.exit, share * (shares[shares.length - 1] - 1));
  return changeSection(design, next.id, { points, exit });
}

function withPoints(design: Design, spline: Spline, moved: BankedPoint[], shares: number[]): Design {
  const points = spline.points.map((point, index) =>
    shares[index + 1] < 1e-9 ? point : controlPointOf(moved[index + 1], DECIMALS),
  );
  return changeSection(design, spline.id, { points });
}

/**
 * What the points are turned and scaled about, in the spline's own space: their middle from above, at the height of
 * the lowest. Points that carry on from other track have its end instead, which then stays where it is.
 */
export function pivotOf(design: Design, spline: Spline, indices: readonly number[]): Vector3 {
  const entry = positionOf(entryPointOf(spline));
  if (takesEntry(indices) && !startsTrack(design, spline)) return entry;
  const bounds = new Box3().setFromPoints(indices.map((index) => positionOf(spline.points[index])));
  if (takesEntry(indices)) bounds.expandByPoint(entry);
  return bounds.getCenter(new Vector3()).setY(bounds.min.y);
}

/** Moves, turns and scales some points as one body. `indices` are in order. */
export function movePoints(
  design: Design,
  id: string,
  indices: readonly number[],
  by: Partial<Omit<PointMotion, 'pivot'>>,
  falloffM: number,
): Design {
  const sections = sectionsOf(design);
  const at = sections.findIndex((section) => section.id === id);
  const spline = sections[at];
  if (spline?.kind !== 'spline' || indices.length === 0) return design;
  const motion = motionOf({ ...by, pivot: pivotOf(design, spline, indices) });
  if (motion.shift.length() === 0 && motion.turnRad === 0 && motion.scale === 1) return design;

  const [isEntryFixed, isFirst] = [
    isPlatform(sections[at - 1]) || followsJunction(sections, at),
    startsTrack(design, spline),
  ];
  const isWholeLap = sections.length === 1 && isLap(spline);
  const chosen = takesEntry(indices) && !isEntryFixed ? [ENTRY, ...indices] : indices;
  const open = sharesOf(spline, chosen, falloffM, isEntryFixed);
  const shares = isWholeLap ? withEndsTogether(spline, open, falloffM) : open;
  const straightening = isFirst ? [] : straighteningOf(spline, chosen[0], falloffM);
  const isCarried = indices.length > 1 && !isFirst && !isEntryFixed && distancesAlong(spline)[chosen[0] + 1] < falloffM;
  const carried = isCarried ? carriedBefore(spline, motion, straightening) : [];
  const moved = movedPoints(spline, motion, shares, straightening).map((point, place) => carried[place] ?? point);
  const entryShift = moved[0].position.clone().sub(positionOf(entryPointOf(spline)));
  const leadInM = isCarried ? Math.ceil(Math.sqrt(EASED_CURVATURE * entryShift.length() * LEAD_IN_RADIUS_M)) : 0;
  const exitShare = shares[shares.length - 1];

  let result = withPoints(design, spline, moved, shares);
  result = changeSection(result, id, { exit: exitMovedBy(motion, spline.exit, exitShare) });
  if (motion.scale !== 1) result = withDevicesKept(result, spline, moved);
  result = withEntryShifted(result, spline, entryShift, Math.max(falloffM, leadInM));
  if (!isWholeLap) result = followingExit(result, spline, motion, exitShare, falloffM);
  const startTurnRad = isFirst ? shares[0] * motion.turnRad : 0;
  return startTurnRad === 0 ? result : withStartTurned(result, startTurnRad);
}
