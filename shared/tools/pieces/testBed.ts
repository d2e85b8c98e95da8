// A piece on a short track of its own, for trying versions of it.

import { GRAVITY_MPS2, toDegrees, toRadians } from '../../core';
import {
  createDesign,
  createSection,
  type DesignConditions,
  insertSections,
  isShapedByForce,
  mirrorSections,
  type SectionDraft,
  sectionsOf,
  type TrackDesign,
} from '../../design';
import { createDevice, type Train, trainSpanM } from '../../dynamics';
import { type Approach, CRAWL_MPS } from '../../sections';
import { riddenUpTo } from '../checks/riddenTrack';

const MIN_TRIAL_SPEED_MPS = 2;
/** About twelve seconds of ride, which is as far back as any rider limit looks. */
const MOST_LEAD_IN = 3;

/** The sections that come before the piece, and how the train enters the first of them. */
export interface LeadIn extends Pick<Approach, 'speedMps' | 'pitchDeg' | 'bankDeg'> {
  sections: SectionDraft[];
}

export interface Bed {
  train: Train;
  designedFor: DesignConditions;
  leadIn: LeadIn;
}

/**
 * The elements that flow into the place at `index`, with the lift before them, mirrored for a piece that is to go
 * left. Null if there are none.
 */
export function leadInOf(design: TrackDesign, index: number, isMirrored: boolean): LeadIn | null {
  const before = design.sections.slice(0, index);
  const lastOther = before.findLastIndex((each) => !isShapedByForce(each));
  // The cars that are still on a lift hold back those that are over its crest.
  const isLift = before[lastOther]?.kind === 'ramp' && before[lastOther].devices.length > 0;
  const first = Math.max(index - MOST_LEAD_IN, isLift ? lastOther : lastOther + 1);
  const ridden = first < index ? riddenUpTo(design, index) : null;
  const built = ridden?.track.sections.at(first);
  const speedMps = built && ridden?.speedAt(built.startM);
  if (!built || typeof speedMps !== 'number') return null;

  const bare = before.slice(first).map((each) => ({ ...each, pin: undefined, isSlack: undefined }));
  const alone = insertSections(createDesign(''), 0, bare);
  const ids = isMirrored ? sectionsOf(alone).map(({ id }) => id) : [];
  // The first starts from a straight here, so it is not given the bank or the slope of a join.
  const pitchDeg = first > 0 && isShapedByForce(before[first - 1]) ? 0 : toDegrees(built.entryAttitude.pitchRad);
  return { sections: sectionsOf(mirrorSections(alone, ids)), speedMps, pitchDeg, bankDeg: 0 };
}

/** The lead-in and the pieces, between two straights that hold the train. */
export function laidOn({ train: real, designedFor, leadIn }: Bed, ...pieces: SectionDraft[]): TrackDesign {
  const { pitchDeg, bankDeg } = leadIn;
  // How a free car happens to be turned says nothing of the piece.
  const train = { ...real, body: undefined };
  const straight = createSection('straight', { lengthM: Math.max(1, trainSpanM(train)) });
  // A crawling train is being driven, and would otherwise stop on the straight.
  const isDriven = leadIn.sections.length > 0 && leadIn.speedMps < CRAWL_MPS;
  const chain = createDevice('lift', { speedMps: Math.max(MIN_TRIAL_SPEED_MPS, leadIn.speedMps) });
  const sections = [{ ...straight, devices: isDriven ? [chain] : [] }, ...leadIn.sections, ...pieces, straight];
  const [design] = insertSections(createDesign('', { train, designedFor }), 0, sections).tracks;
  // The train starts with its middle half a length short of the first piece, and so at another height.
  const speedSquared = leadIn.speedMps ** 2 + GRAVITY_MPS2 * trainSpanM(train) * Math.sin(toRadians(pitchDeg));
  const speedMps = Math.sqrt(Math.max(MIN_TRIAL_SPEED_MPS ** 2, speedSquared));
  return { ...design, start: { ...design.start, pitchDeg, bankDeg, speedMps } };
}
