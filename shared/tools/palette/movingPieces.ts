// The palette's moving track, each with the brake that it needs, and a lift if it has nowhere to fall.
import { clamp, roundTo } from '../../core';
import { createSection, type SectionDraft } from '../../design';
import { createDevice, trainLengthM } from '../../dynamics';
import type { Approach } from '../../sections';
import { envelopeBounds } from '../../structure';
import { runIn, tyres } from './leadTrack';
import { MOVING_LISTINGS } from './listings';
import type { Assembly } from './piece';

/** Beyond the train, at its two ends together. */
const SPARE_M = 3;
const OVER_GROUND_M = 2;
const LEAST_LIFT_M = 5;
/** With four sevenths of it free, the braking peaks at about 3 g. */
const DROP = { leastM: 7, mostM: 14, freeShare: 4 / 7 };
/** It bends most at the top, where the train is slow, and falls by `fallShare` of its length. */
const PULL_OUT = { easeInPercent: 15, easeOutPercent: 70, fallShare: 0.475, leastM: 45, mostM: 120 };
const BETWEEN_TRAINS_M = 1.5;

const carriageM = ({ train }: Approach): number => Math.ceil(trainLengthM(train) + SPARE_M);

/** Leads the train to a place from which it can fall by at least `leastM`. Returns how far it can. */
function leadToHeight(at: Approach, leastM: number): { lead: SectionDraft[]; roomM: number } {
  const roomM = at.clearanceM - OVER_GROUND_M;
  if (roomM >= leastM) return { lead: [runIn(at)], roomM };
  const heightM = Math.ceil(clamp(leastM - roomM, LEAST_LIFT_M, 200));
  const steepnessDeg = Math.min(35, 3 * heightM);
  const lift = createSection('ramp', { name: 'Lift hill', heightM, steepnessDeg, devices: [createDevice('lift')] });
  return { lead: [runIn(at), lift, runIn({ ...at, speedMps: 5 })], roomM: roomM + heightM };
}

function dropTrack(at: Approach): SectionDraft[] {
  const { lead, roomM } = leadToHeight(at, DROP.leastM);
  const depthM = Math.floor(clamp(roomM, DROP.leastM, DROP.mostM));
  const fallM = roundTo(DROP.freeShare * depthM, 1);
  const brakingM = roundTo(depthM - fallM, 1);
  return [...lead, createSection('dropTrack', { lengthM: carriageM(at), fallM, brakingM })];
}

function tiltTrack(at: Approach): SectionDraft[] {
  const { fallShare, leastM, mostM, ...easing } = PULL_OUT;
  const lengthM = carriageM(at);
  // It tips about the middle of its rails, and the pull-out describes the heartline.
  const aboveM = lengthM / 2 + at.train.heartlineM;
  const { lead, roomM } = leadToHeight(at, aboveM + fallShare * Math.max(leastM, 2.5 * lengthM));
  const pullOutM = Math.floor(clamp((roomM - aboveM) / fallShare, leastM, mostM));
  return [
    ...lead,
    createSection('tiltTrack', { lengthM }),
    createSection('curve', { name: 'Pull-out', lengthM: pullOutM, ...easing }),
  ];
}

/** Its storage tracks lie beside the track that leads to it. */
function transferTable(at: Approach): SectionDraft[] {
  const lengthM = carriageM(at);
  const spacingM = Math.ceil(2 * envelopeBounds(at.train).max.x + BETWEEN_TRAINS_M);
  return [runIn(at, lengthM + SPARE_M), createSection('transferTable', { lengthM, spacingM, devices: [tyres()] })];
}

const turntable: Assembly['drafts'] = (at, needsTurning) => [
  runIn(at),
  createSection('turntable', { lengthM: carriageM(at), leavesBy: needsTurning ? 'nearEnd' : 'farEnd' }),
];

const elevator: Assembly['drafts'] = (at) => [runIn(at), createSection('elevator', { lengthM: carriageM(at) })];

export const MOVING_PIECES = {
  dropTrack: { ...MOVING_LISTINGS.dropTrack, drafts: dropTrack },
  tiltTrack: { ...MOVING_LISTINGS.tiltTrack, drafts: tiltTrack },
  turntable: { ...MOVING_LISTINGS.turntable, drafts: turntable },
  elevator: { ...MOVING_LISTINGS.elevator, drafts: elevator },
  transferTable: { ...MOVING_LISTINGS.transferTable, drafts: transferTable },
} satisfies Record<string, Assembly>;
