// What other programs' tracks leave out: a way across the gap between the ends, devices, and a height above the ground.

import { describeDevice, guessedDeviceOf } from '../../analysis';
import type { Track } from '../../build';
import { buildTrack } from '../../build';
import { evenSteps, extremesOf, metres, type Phrase, phrase, roundTo, roundUp, speed } from '../../core';
import { createSection, type TrackDesign } from '../../design';
import type { Train, Zone } from '../../dynamics';
import { type Bones, FORWARD, Frame, frameAt } from '../../geometry';
import { cornersOf, envelopeBoxes, trackBox } from '../../structure';
import { inferDevices } from './devices/inferDevices';
import type { Imported } from './importOptions';
import { railHeightsOf } from './measures';

const MAX_BRIDGE_M = 80;
const MAX_BRIDGE_ANGLE_RAD = 0.15;
/** A longer bridge has gone round about, to match the bank or the bend of the ends. */
const MAX_STRAIGHT_BRIDGE = { share: 1.1, spareM: 0.5 };
/** Ends that are farther apart than this share of the length belong to a piece of track, not to a lap with a gap. */
const MAX_GAP_SHARE = 0.5;
/** Room below the lowest rails for a spine, or for the feet of an inverted train's riders. */
const RAISED_TO_M = 3;
const OUTLINE_SAMPLE_M = 1;

/** The distance between the ends, and whether they face each other, as where a transfer track was left out. */
function gapOf({ bones }: Track): { gapM: number; isStraight: boolean } {
  const [start, end] = [frameAt(bones, 0, new Frame()), frameAt(bones, bones.lengthM, new Frame())];
  const gap = start.position.clone().sub(end.position);
  const isInLine = [start, end].every((frame) => gap.angleTo(frame.axis(FORWARD)) < MAX_BRIDGE_ANGLE_RAD);
  return { gapM: gap.length(), isStraight: isInLine && gap.length() <= MAX_BRIDGE_M };
}

/** By default, only a straight gap is closed. Returns the track as it then is. */
export function closeGap(imported: Imported, track: Track, isWanted?: boolean): Track {
  const { gapM, isStraight } = gapOf(track);
  if (track.bones.isClosed || (!isWanted && gapM > MAX_GAP_SHARE * track.bones.lengthM)) return track;
  imported.answers.closesGap = isWanted ?? isStraight;
  imported.gapM = gapM;
  if (!imported.answers.closesGap) return track;

  const [design] = imported.design.tracks;
  const bridge = { ...createSection('connector', { name: 'Bridge' }), id: `s${design.sections.length + 1}` };
  const bridged = buildTrack({ ...design, sections: [...design.sections, bridge] });
  const gap = phrase`the ${metres(gapM, 1)} gap between the ends`;
  const bridgeM = (bridged.track?.bones.lengthM ?? 0) - track.bones.lengthM;
  const isDetour = isStraight && bridgeM > MAX_STRAIGHT_BRIDGE.share * gapM + MAX_STRAIGHT_BRIDGE.spareM;
  if (isDetour && !isWanted) {
    imported.answers.closesGap = false;
    return track;
  }
  if (!bridged.track || bridged.problem) {
    imported.omissions.push(phrase`No bridge fits ${gap}, so it is left open.`);
    return track;
  }
  design.sections.push(bridge);
  imported.assumptions.push(phrase`A ${isStraight && !isDetour ? 'straight' : 'curved'} bridge across ${gap}.`);
  return bridged.track;
}

/** The height of the lowest part of the track or of the riders' envelope. */
function lowestPartM({ train, look }: TrackDesign, bones: Bones): number {
  const corners = cornersOf([...envelopeBoxes(train), trackBox(look.trackStyle, train.heartlineM)]);
  const frame = new Frame();
  return evenSteps(bones.lengthM, Math.ceil(bones.lengthM / OUTLINE_SAMPLE_M)).reduce((lowestM, distanceM) => {
    const { position } = frameAt(bones, distanceM, frame);
    return Math.min(lowestM, ...corners.map((corner) => position.y + frame.axis(corner).y));
  }, Infinity);
}

/** The track's shape does not change, so it need not be built again to be ridden. */
export function raiseAboveGround(imported: Imported, { bones }: Track, isWanted: boolean): void {
  const buriedM = -lowestPartM(imported.design.tracks[0], bones);
  if (buriedM <= 0) return;
  imported.answers.isRaised = isWanted;
  if (!isWanted) return;
  const riseM = roundUp(Math.max(RAISED_TO_M - extremesOf(railHeightsOf(bones)).min - 0.01, buriedM), 1);
  imported.raisedM = riseM;
  const { start } = imported.design.tracks[0];
  start.yM = roundTo(start.yM + riseM, 6);
  imported.assumptions.push(phrase`The track stands ${metres(riseM)} higher than in the file, to clear the ground.`);
}

/** Gives each section its share of a zone. */
function attach(zone: Zone, { bones, sections }: Track): void {
  for (const lapM of bones.isClosed ? [0, bones.lengthM, 2 * bones.lengthM] : [0]) {
    for (const { section, startM, endM } of sections) {
      const fromM = roundTo(Math.max(zone.startM - lapM, startM) - startM, 2);
      const toM = roundTo(Math.min(zone.endM - lapM, endM) - startM, 2);
      if (toM > fromM) section.devices.push({ ...zone.device, fromM, toM, isInferred: true });
    }
  }
}

export function describeTrain({ cars, frictionModel, friction, dragPerM }: Train): Phrase {
  const model = frictionModel === 'load' ? `friction of ${friction} times the load` : `constant friction ${friction}`;
  return phrase`A train of ${cars} cars, with ${model} and drag ${{ value: dragPerM, unit: '1/m', decimals: 6 }}.`;
}

/** Also fits the train's losses and length to the track, but for what is `given`. Returns what it added, in words. */
export function addInferredDevices(
  design: TrackDesign,
  track: Track,
  given?: Partial<Train>,
  hasBank = true,
): Phrase[] {
  const { zones, startSpeedMps, train } = inferDevices(track.bones, design.train, given, hasBank);
  design.train = train;
  for (const zone of zones) attach(zone, track);
  const notes = [
    describeTrain(train),
    ...zones.map((zone) => phrase`A ${describeDevice(guessedDeviceOf(zone, track.bones))}.`),
  ];
  if (startSpeedMps === null) return notes;
  design.start = { ...design.start, speedMps: startSpeedMps, isSpeedInferred: true };
  return [...notes, phrase`No place for a station, so the train starts at ${speed(startSpeedMps)}.`];
}
