// Keeps the station where it is when the track before it changes, by moving the start of the track instead.

import type { BuildCache, Track } from '../../build';
import { buildTrack } from '../../build';
import { roundTo, toDegrees, toRadians, unwrapAngle } from '../../core';
import {
  changeSettings,
  createDesign,
  createSection,
  type Design,
  hasStation,
  insertSections,
  isHeldByPin,
  lineTo,
  type Section,
  sectionsOf,
} from '../../design';
import { stationsIn, zonesOf } from '../../dynamics';
import { type Attitude, attitudeOf, Frame, frameAt, UP } from '../../geometry';
import { frameOnLine, jointOfPin, startJoint } from '../../sections';

const DECIMALS = 6;
/** In metres, radians, and radians a metre. */
const UNMOVED = 1e-5;
/** A station that would tilt by less than this is not worth a curve. */
const TILT_RAD = 1e-3;
const LEVEL_OUT = { radiusM: 30, minLengthM: 12 };

/** A place on the rails. */
interface Pose {
  frame: Frame;
  attitude: Attitude;
}

const degrees = (angleRad: number): number => roundTo(toDegrees(unwrapAngle(angleRad, 0)), DECIMALS) + 0;

/** Where the section at `index` is entered, or would be if it came next. Null if the track does not get there. */
function poseBefore({ tracks: [design] }: Design, track: Track | null, index: number): Pose | null {
  const { heartlineM } = design.designedFor;
  if (index === 0) {
    const pin = design.sections[0]?.pin;
    const joint = pin ? jointOfPin(pin, heartlineM) : startJoint(design.start);
    return { frame: frameOnLine(joint, 0), attitude: joint.attitude ?? attitudeOf(joint.frame) };
  }
  const built = track?.sections[index - 1];
  return built ? { frame: built.exitFrame.clone().raise(-heartlineM), attitude: built.exitAttitude } : null;
}

function endOfFirst(design: Design, count: number): Pose | null {
  const [track] = design.tracks;
  // The next section affects how the last one ends.
  return poseBefore(design, buildTrack({ ...track, sections: track.sections.slice(0, count + 1) }).track, count);
}

function startingAt(design: Design, { frame: { position }, attitude }: Pose): Design {
  const [xM, yM, zM] = position.toArray().map((coordinateM) => roundTo(coordinateM, DECIMALS) + 0);
  const [headingDeg, pitchDeg, bankDeg] = [attitude.headingRad, attitude.pitchRad, attitude.bankRad].map(degrees);
  return changeSettings(design, 'start', { xM, yM, zM, headingDeg, pitchDeg, bankDeg });
}

/** A pin on the first section overrides the start, so this moves the start to match it. */
export function startingAtPin(design: Design): Design {
  const pose = poseBefore(design, null, 0);
  return pose ? startingAt(design, pose) : design;
}

function tiltRad({ attitude: a }: Pose, { attitude: b }: Pose): number {
  const pitchRad = unwrapAngle(a.pitchRad - b.pitchRad, 0);
  const bankRad = unwrapAngle(a.bankRad - b.bankRad, 0);
  return Math.hypot(pitchRad, bankRad);
}

/** A station that is entered on a curve would turn while that curve eases out. */
const isBending = ({ frame }: Pose): boolean => frame.rate.length() > UNMOVED;

/**
 * The first `count` sections, made to end at the station's slope. Straights carry the start's own slope through.
 * Anything else that ends at another gets a curve after it, so that the straights which follow keep the station's.
 */
function levelled(design: Design, count: number, end: Pose, station: Pose): { design: Design; count: number } {
  if (tiltRad(end, station) < TILT_RAD && (!isBending(end) || isBending(station))) return { design, count };
  const [pitchDeg, bankDeg] = [station.attitude.pitchRad, station.attitude.bankRad].map(degrees);
  const lastBend = sectionsOf(design)
    .slice(0, count)
    .findLastIndex(({ kind }) => kind !== 'straight');
  if (lastBend < 0) return { design: changeSettings(design, 'start', { pitchDeg, bankDeg }), count };
  const lengthM = Math.ceil(LEVEL_OUT.minLengthM + LEVEL_OUT.radiusM * tiltRad(end, station));
  const values = { name: 'Level out', lengthM, exitPitchDeg: pitchDeg, bankDeg, exitBankDeg: bankDeg };
  return { design: insertSections(design, lastBend + 1, [createSection('curve', values)]), count: count + 1 };
}

/** No section's shape depends on its place or heading, so the start is turned and shifted as the end has to be. */
function endingAt(given: Design, givenCount: number, station: Pose): Design {
  const givenEnd = endOfFirst(given, givenCount);
  if (!givenEnd) return given;
  const { design, count } = levelled(given, givenCount, givenEnd, station);
  const end = design === given ? givenEnd : endOfFirst(design, count);
  if (!end) return given;
  const turnRad = unwrapAngle(station.attitude.headingRad - end.attitude.headingRad, 0);
  if (Math.abs(turnRad) + end.frame.position.distanceTo(station.frame.position) < UNMOVED) return design;
  const { start } = design.tracks[0];
  const { frame } = startJoint(start);
  // Headings run clockwise.
  frame.position.sub(end.frame.position).applyAxisAngle(UP, -turnRad).add(station.frame.position);
  const [headingRad, pitchRad, bankRad] = [start.headingDeg, start.pitchDeg, start.bankDeg].map(toRadians);
  return startingAt(design, {
    frame,
    attitude: { ...end.attitude, headingRad: headingRad + turnRad, pitchRad, bankRad },
  });
}

/** With nothing left, the next piece goes where the station was, or else where the track first ran level. */
function restarted(edited: Design, before: Design, track: Track | null): Design {
  const stationM = track && stationsIn(zonesOf(track)).at(0)?.startM;
  const poses = sectionsOf(before).map((_, index) => poseBefore(before, track, index));
  const entered = poses[track?.sections.findIndex(({ startM }) => startM === stationM) ?? -1];
  if (entered) return startingAt(edited, entered);
  if (track && typeof stationM === 'number') {
    const frame = frameAt(track.bones, stationM, new Frame());
    return startingAt(edited, { frame, attitude: { ...attitudeOf(frame), pitchRad: 0, bankRad: 0 } });
  }
  const level = [...poses, poseBefore(before, track, poses.length)].find(
    (pose) => pose && Math.hypot(pose.attitude.pitchRad, pose.attitude.bankRad) < TILT_RAD,
  );
  const { yM, pitchDeg, bankDeg } = createDesign('').tracks[0].start;
  return level ? startingAt(edited, level) : changeSettings(edited, 'start', { yM, pitchDeg, bankDeg });
}

/**
 * A circuit that is drawn all the way round may start anywhere. A station near its end is kept in place by the
 * circuit's closure.
 */
function isStationNearEnd({ bones, sections }: Track, index: number): boolean {
  const stationM = stationsIn(zonesOf({ bones, sections })).at(0)?.startM ?? 0;
  return bones.isClosed && index > 0 && stationM > bones.lengthM / 2;
}

/** How many of the edited sections come before the station, or before where it was. Null if that has no meaning. */
function leadInCount(before: Section[], index: number, edited: Section[]): number | null {
  const kept = edited.findIndex(({ id }) => id === before[index].id);
  if (kept >= 0) return kept;
  // Splitting or converting the station's section moves nothing.
  const known = new Set(before.map(({ id }) => id));
  if (edited.some((section) => hasStation(section) && !known.has(section.id))) return null;
  const leadIn = new Set(before.slice(0, index).map(({ id }) => id));
  return edited.findLastIndex(({ id }) => leadIn.has(id)) + 1;
}

/** `cache` is for building `before`. */
export function holdStation(before: Design, edited: Design, cache?: BuildCache): Design {
  const [was, sections] = [sectionsOf(before), sectionsOf(edited)];
  const built = (): Track | null => buildTrack(before.tracks[0], cache).track;
  if (sections.length === 0) return was.length === 0 ? edited : restarted(edited, before, built());
  const index = was.findIndex(hasStation);
  const count = index < 0 ? null : leadInCount(was, index, sections);
  if (count === null || JSON.stringify(was.slice(0, index)) === JSON.stringify(sections.slice(0, count))) return edited;
  // A pin holds what follows it already.
  const pinned = [...lineTo(sections, count), count].find((at) => isHeldByPin(sections, at));
  if (pinned !== undefined) return pinned === 0 ? startingAtPin(edited) : edited;
  const track = built();
  const station = poseBefore(before, track, index);
  return station && !(track && isStationNearEnd(track, index)) ? endingAt(edited, count, station) : edited;
}
