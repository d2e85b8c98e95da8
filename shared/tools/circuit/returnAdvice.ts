// Why a return falls short, and what would help. Each follows "The circuit is closed, but".

import type { Finding, GapKind, InCase, Report } from '../../analysis';
import { afterWaterAt, conveyorHint, describeFault, hintFor, journeyFindingsOf } from '../../analysis';
import { metres, type Phrase, phrase, quoted, sentences, speed } from '../../core';
import type { SectionDraft } from '../../design';
import { climbFromSpeed, releaseSpeedOf, speedForClimb } from '../../dynamics';
import { describeInCase } from '../checks/newFault';
import type { OpenEnd } from './openEnd';
import { obstructionOf, turningRoomM } from './routedReturns';

const OBSTACLES: Record<GapKind, string> = {
  track: 'other track',
  station: 'the station',
  coaster: 'another coaster',
  scenery: 'scenery',
  ground: 'the ground',
  boundary: 'the boundary',
  heightCap: 'the height cap',
};

const lastLabelOf = ({ track }: OpenEnd): string => quoted(track.sections[track.sections.length - 1].label);

/**
 * It names speeds and no height. The stall's finding has a height, for one rise only, and the two would seem to
 * disagree.
 */
export function energyAdvice(end: OpenEnd, connector: SectionDraft, energyM: number): Phrase {
  const missingM = Math.max(1, Math.ceil(end.energyNeededM(connector) - energyM));
  const speedMps = end.speedFor(energyM);
  const neededMps = speedForClimb(climbFromSpeed(speedMps) + missingM);
  return sentences(
    'the train hasn’t the energy to get home.',
    phrase`It starts the return at ${speed(speedMps)} and needs ${speed(neededMps)} to get all the way.`,
    'Raise the lift, launch it faster, or end the track nearer the station. Then close it again, for the new speed.',
  );
}

export function boatAdvice(report: Report): string | null {
  const afterWater = afterWaterAt(report, report.run.frontM.length - 1);
  const hint = afterWater && conveyorHint(afterWater);
  return hint && `the boat hasn’t the energy to get home. ${hint} Then close it again, for the new speed.`;
}

export const slowAdvice = (end: OpenEnd, speedMps: number, help: 'tyres' | 'booster'): Phrase =>
  sentences(
    phrase`${lastLabelOf(end)} leaves the train at ${speed(speedMps)}, too slow to coast home.`,
    help === 'tyres' ? 'Drive tyres take it there.' : 'A booster sends it there.',
  );

/** For a brake that lets the train go too fast for drive tyres, or below a climb that is too steep for them. */
export function brakeAdvice(end: OpenEnd, speedMps: number): Phrase | null {
  if (!end.track.sections.at(-1)?.section.devices.some((device) => releaseSpeedOf(device) !== null)) return null;
  return sentences(
    phrase`${lastLabelOf(end)} leaves the train at ${speed(speedMps)}, too slow to get home.`,
    'Delete it and close the circuit again: the return has brakes of its own.',
  );
}

/** Why the train does not get as far as the return. */
export function earlyStopAdvice(report: Report): Phrase {
  const cause = journeyFindingsOf(report, null).find(({ severity }) => severity === 'error');
  return sentences(
    'the train stops before it reaches the return.',
    cause && describeFault(cause),
    cause && hintFor(cause),
  );
}

export const findingAdvice = (finding: InCase<Finding>, cause: Phrase | null): Phrase =>
  sentences('it does not pass yet.', describeInCase(finding, finding.caseLabel), cause ?? hintFor(finding));

export const roughAdvice = (cause: Phrase | null): Phrase =>
  sentences(
    'the return is rough at this speed.',
    cause ?? 'A trim before it would help, or ending the track straight and level.',
  );

export const CROWDED_ADVICE = 'the return passes very close to other track. Try its First turn and Rise.';

/** The track ends in something, or too near it to turn away. */
export function deadEndCause(end: OpenEnd, speedMps: number): Phrase | null {
  const [ahead, neededM] = [obstructionOf(end, 'ahead'), turningRoomM(speedMps)];
  if (!ahead || ahead.freeM > neededM) return null;
  const [label, obstacle] = [lastLabelOf(end), OBSTACLES[ahead.kind]];
  return sentences(
    ahead.freeM === 0
      ? `${label} ends too close to ${obstacle} for any return to clear it.`
      : phrase`${label} ends ${metres(ahead.freeM, 0)} from ${obstacle}, heading for it.`,
    ahead.freeM > 0 && phrase`At ${speed(speedMps)} it takes ${metres(neededM, 0)} to turn away.`,
    'Drag its end back or aside, or delete it, and close the circuit again.',
  );
}

/** There is too little room behind the station to turn into it. */
export function approachCause(end: OpenEnd, speedMps: number): Phrase | null {
  const behind = obstructionOf(end, 'behind');
  if (!behind || behind.freeM > turningRoomM(speedMps)) return null;
  const obstacle = OBSTACLES[behind.kind];
  return sentences(
    behind.freeM === 0
      ? `The track starts too close to ${obstacle} for any return to clear it.`
      : phrase`The track starts ${metres(behind.freeM, 0)} from ${obstacle} behind it, which is too little to turn in.`,
    'Make room there, or move the start, and close the circuit again.',
  );
}

/** For when a return with only the brakes of a lone train would have fitted. */
export const blocksCause = (trains: number, brakesM: number): Phrase =>
  sentences(
    phrase`The block brakes for ${trains} trains need ${metres(brakesM, 0)} of track, which leaves no room to line up.`,
    'End the track farther back, add a block brake on the way, or run fewer trains.',
  );

export const LONG_WAY_CAUSE =
  'There is a clear way home, but the train hasn’t the energy for it. Raise the lift, or launch it faster.';

export const crowdedSiteCause = (speedMps: number): Phrase =>
  sentences(
    phrase`No way home was found with room to turn at ${speed(speedMps)}.`,
    'A trim before the return lets it turn more tightly. Or make more room, or end the track elsewhere.',
  );
