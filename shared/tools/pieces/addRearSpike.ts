// Makes a shuttle of open track, by building backwards from its start: brakes, a pull-out and a spike.

import { buildTrack } from '../../build';
import { clamp, extremesOf, InputError, roundTo } from '../../core';
import {
  changeDevice,
  changeSettings,
  createSection,
  type Design,
  insertSections,
  type SectionDraft,
  sectionsOf,
} from '../../design';
import {
  climbFromSpeed,
  createDevice,
  DEVICE_KINDS,
  driveSpeedOf,
  isLaunch,
  isStation,
  swingsOf,
  trainLengthM,
  zonesOf,
} from '../../dynamics';
import { Frame, frameAt } from '../../geometry';
import { RiddenTrack } from '../checks/riddenTrack';
import { brakeLengthM } from '../palette/deviceGoals';

const BRAKE_G = 0.6;
const MIN_SPEED_MPS = 15;
/** As a share of the height that the train can climb: it gives about 3.8 g at the foot. */
const PULL_OUT_SHARE = 1.15;
const HEADROOM_M = 3;

function sectionsFor(speedMps: number, { tracks: [{ train }] }: Design): SectionDraft[] {
  const climbM = climbFromSpeed(speedMps);
  const pullOutM = Math.ceil(clamp(PULL_OUT_SHARE * climbM, 20, 400));
  const brake = createDevice('brake', { decelerationG: BRAKE_G, isForLastLeg: true });
  // A quarter circle with its easings rises by about 0.6 of its length.
  const spikeM = Math.ceil(Math.max(1, climbM - 0.6 * pullOutM) + trainLengthM(train) + HEADROOM_M);
  return [
    createSection('straight', { name: 'Rear spike', lengthM: spikeM }),
    createSection('curve', { name: 'Rear pull-out', lengthM: pullOutM, easeInPercent: 20, easeOutPercent: 35 }),
    createSection('straight', {
      name: 'Last-pass brakes',
      lengthM: brakeLengthM(train, speedMps, 3, BRAKE_G),
      devices: [brake],
    }),
  ];
}

function withTurnBacks(design: Design, turnBacks: number): Design {
  return sectionsOf(design).reduce((changed, { id, devices }) => {
    const index = devices.findIndex(isStation);
    return index < 0 ? changed : changeDevice(changed, id, index, { turnBacks });
  }, design);
}

/** The track that is there stays where it is. */
export function addRearSpike(design: Design): Design {
  const { start } = design.tracks[0];
  const ridden = RiddenTrack.of(design.tracks[0]);
  const devices = ridden ? zonesOf(ridden.track).map(({ device }) => device) : [];
  if (!ridden || !devices.some(isStation)) throw new InputError('Start with a station and a launch.');
  if (ridden.track.bones.isClosed)
    throw new InputError('A circuit has no start to build back from. Delete its return first.');
  if (start.pitchDeg !== 0 || start.bankDeg !== 0)
    throw new InputError('The track has to start level. It may have a rear spike already.');

  const speedMps = Math.max(
    MIN_SPEED_MPS,
    extremesOf(ridden.run.speedMps).max,
    ...devices.filter(isLaunch).flatMap((launch) => driveSpeedOf(launch) ?? []),
  );
  const drafts = sectionsFor(speedMps, design);
  const tilted = changeSettings(insertSections(design, 0, drafts), 'start', { pitchDeg: -90 });

  const { track } = buildTrack({ ...tilted.tracks[0], sections: sectionsOf(tilted).slice(0, drafts.length) });
  if (!track) throw new InputError('The spike cannot be built for this train.');
  const end = frameAt(track.bones, track.bones.lengthM, new Frame()).position;
  const movedBack = (startM: number, endM: number): number => roundTo(2 * startM - endM, 4);
  const placed = changeSettings(tilted, 'start', {
    xM: movedBack(start.xM, end.x),
    yM: movedBack(start.yM, end.y),
    zM: movedBack(start.zM, end.z),
  });

  // After its swings the train turns back on the far spike and on this one, and comes home facing forward.
  const swings = swingsOf(devices);
  return withTurnBacks(
    placed,
    Math.min(DEVICE_KINDS.station.fields.turnBacks.max, swings + (swings % 2 === 0 ? 2 : 1)),
  );
}
