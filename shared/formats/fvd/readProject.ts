// FVD++'s binary project file. Records carry no length, so nothing that is unknown can be passed over.

import {
  InputError,
  MAX_COORDINATE_M,
  MAX_NAME_LENGTH,
  MAX_SECTIONS,
  MAX_SPLINE_POINTS,
  MAX_TRACK_LENGTH_M,
  printable,
  quoted,
} from '../../core';
import { TRAIN_FIELDS } from '../../dynamics';
import { ByteReader } from './ByteReader';
import type { BezierPoint, FvdSection, FvdTrack, Smoother, Transition } from './project';
import { checkedTransition } from './transitions';

const VERSIONS = { present: 'v0.77', legacy: 'v0.30' };
const MAX_TRACKS = 100;
const MAX_TRANSITIONS = 10_000;
const MAX_TEXT_LENGTH = 10_000;
const MAX_SPEED_MPS = 150;
const MAX_DEG = 100_000;
const MAX_G = 100;
const MAX_EASING = 50;
const COLOUR_BYTES = 16;

const nameIn = (reader: ByteReader): string => printable(reader.text(MAX_TEXT_LENGTH)).slice(0, MAX_NAME_LENGTH);
const angleIn = (reader: ByteReader, field: string): number => reader.float(field, -MAX_DEG, MAX_DEG);

function readTransition(reader: ByteReader): Transition {
  const shape = reader.integer();
  const from = reader.float('a transition’s start', -1, MAX_TRACK_LENGTH_M);
  const to = reader.float('a transition’s end', -1, MAX_TRACK_LENGTH_M);
  const savedStart = reader.anyFloat();
  const parameter = reader.anyFloat();
  const change = angleIn(reader, 'a transition’s change');
  const centre = reader.float('a transition’s centre', -MAX_EASING, MAX_EASING);
  const tension = reader.float('a transition’s tension', -MAX_EASING, MAX_EASING);
  const transition = { shape, from, to, savedStart, parameter, change, centre, tension, isLocked: reader.flag() };
  return checkedTransition(transition, (cause) => reader.fault(cause));
}

function readFunction(reader: ByteReader): Transition[] {
  reader.expect('FUNC');
  const transitions = reader.list('transitions', MAX_TRANSITIONS, () => readTransition(reader));
  if (transitions.length === 0) throw reader.fault('a function has no transitions');
  return transitions;
}

function readHead(reader: ByteReader, hasSpeed = true): Pick<FvdSection, 'name' | 'fixedSpeedMps'> {
  const isFixed = !reader.flag() && hasSpeed;
  const name = nameIn(reader);
  if (isFixed) return { name, fixedSpeedMps: reader.float(`the speed of ${quoted(name)}`, 0, MAX_SPEED_MPS) };
  if (hasSpeed) reader.skip(4);
  return { name, fixedSpeedMps: null };
}

function readBezierPoint(reader: ByteReader): BezierPoint {
  return {
    position: reader.zyx('a point', MAX_COORDINATE_M),
    handleIn: reader.zyx('a handle', MAX_COORDINATE_M),
    handleOut: reader.zyx('a handle', MAX_COORDINATE_M),
    hasContinuousRoll: reader.flag(),
    isRollRelative: reader.flag(),
    rollRad: reader.float('a point’s roll', -100, 100),
  };
}

function readSection(reader: ByteReader, isLegacy: boolean): FvdSection {
  const tag = reader.tag();
  if (tag === 'BEZ') {
    const name = nameIn(reader);
    const points = reader.list('points', MAX_SPLINE_POINTS, () => readBezierPoint(reader));
    const supportCount = reader.list('support points', MAX_SPLINE_POINTS, () => reader.skip(12)).length;
    return { kind: 'bezier', name, fixedSpeedMps: null, points, supportCount };
  }
  if (tag === 'CSV') {
    const points = reader.list('points', MAX_SPLINE_POINTS, () => {
      const [position, forward] = [reader.xyz('a point', MAX_COORDINATE_M), reader.xyz('a direction', 2)];
      return { position, up: reader.xyz('a direction', 2).cross(forward) };
    });
    return { kind: 'sampled', name: 'NoLimits 2 spline', fixedSpeedMps: null, points };
  }
  if (!['STR', 'CUR', 'FRC', 'GEO'].includes(tag)) {
    throw reader.fault(`${quoted(tag)} is no kind of section. The project is damaged, or from a variant of FVD++`);
  }

  const head = readHead(reader, !(isLegacy && tag === 'FRC'));
  reader.skip(4); // The length, angle or duration, which only repeats what the functions say.
  if (tag === 'STR') return { kind: 'straight', ...head, roll: readFunction(reader) };
  if (tag === 'CUR') {
    return {
      kind: 'curve',
      ...head,
      radiusM: reader.float(`the radius of ${quoted(head.name)}`, 0.01, MAX_COORDINATE_M),
      directionDeg: angleIn(reader, 'a curve’s direction'),
      leadInDeg: angleIn(reader, 'a curve’s lead-in'),
      leadOutDeg: angleIn(reader, 'a curve’s lead-out'),
      isEuler: reader.flag(),
      roll: readFunction(reader),
    };
  }
  return {
    kind: tag === 'FRC' ? 'force' : 'geometric',
    ...head,
    isEuler: reader.flag(),
    isByDistance: reader.flag(),
    roll: readFunction(reader),
    up: readFunction(reader),
    left: readFunction(reader),
  };
}

function readSmoother(reader: ByteReader): Smoother {
  return {
    name: nameIn(reader),
    firstNode: reader.integer(),
    lastNode: reader.integer(),
    windowNodes: reader.integer(),
    passes: reader.integer(),
    isActive: reader.flag(),
  };
}

/** The track's own colour is the last of three. The others mark what is selected. */
function readColour(reader: ByteReader): string {
  reader.skip(2 * COLOUR_BYTES + 4);
  const [blue, green, red] = [reader.word(), reader.word(), reader.word()];
  reader.skip(6);
  return `#${[red, green, blue].map((level) => (level >> 8).toString(16).padStart(2, '0')).join('')}`;
}

function readTrack(reader: ByteReader, isLegacy: boolean): FvdTrack {
  const trainValue = (key: 'heartlineM' | 'friction' | 'dragPerM'): number => {
    const { label, min, max } = TRAIN_FIELDS[key];
    // Single precision holds seven digits, so this gives back what was typed.
    return Number(reader.float(`the ${label.toLowerCase()}`, min, max).toPrecision(7));
  };
  const settings = {
    name: nameIn(reader),
    colour: readColour(reader),
    startM: reader.zyx('the start position', MAX_COORDINATE_M / 2),
    rollDeg: angleIn(reader, 'the start roll'),
    pitchDeg: angleIn(reader, 'the start pitch'),
    yawDeg: angleIn(reader, 'the start yaw'),
    speedMps: reader.float('the start speed', 0, MAX_SPEED_MPS),
    normalG: reader.float('the start’s normal force', -MAX_G, MAX_G),
    lateralG: reader.float('the start’s lateral force', -MAX_G, MAX_G),
    heartlineM: trainValue('heartlineM'),
    friction: trainValue('friction'),
    dragPerM: trainValue('dragPerM'),
    isVisible: reader.flag(),
  };
  reader.skip(4); // How the heartline is drawn.
  const style = reader.integer();
  reader.skip(9); // Wireframe, and the ride camera's offset.
  const sections = reader.list('sections', MAX_SECTIONS - 1, () => readSection(reader, isLegacy));
  const smoothers = reader.list('smoothers', 2 * MAX_SECTIONS, () => readSmoother(reader));
  reader.expect('EOT');
  return { ...settings, style, sections, smoothers };
}

function readTracks(reader: ByteReader): FvdTrack[] {
  reader.expect('FVD');
  const version = reader.tag(5);
  if (!Object.values(VERSIONS).includes(version)) {
    const known = Object.values(VERSIONS).join(' and ');
    throw new InputError(`the FVD++ project is in format ${quoted(version)}, and only ${known} can be read`);
  }
  reader.text(MAX_TEXT_LENGTH); // The ground's texture.
  const tracks: FvdTrack[] = [];
  for (let tag = reader.tag(); tag !== 'EOP'; tag = reader.tag()) {
    if (tag !== 'TRC') throw reader.fault(`the project is damaged: ${quoted(tag)} stands where a track belongs`);
    if (tracks.length === MAX_TRACKS) throw reader.fault(`there are more than the limit of ${MAX_TRACKS} tracks`);
    tracks.push(readTrack(reader, version === VERSIONS.legacy));
  }
  return tracks;
}

/** Names are tried both ways. If neither reads to the end, the fault is that of the one which got farther. */
export function readFvdProject(bytes: Uint8Array): FvdTrack[] {
  const [byBytes, byCharacters] = [new ByteReader(bytes), new ByteReader(bytes, true)];
  try {
    return readTracks(byBytes);
  } catch (firstError) {
    try {
      return readTracks(byCharacters);
    } catch (secondError) {
      throw byCharacters.offset > byBytes.offset ? secondError : firstError;
    }
  }
}
