// Who is ahead. Two courses may differ in length, so a train's progress is the share of its own that it has covered.
import { betweenEntries, bisect, evenSteps } from '../../core';
import { type Run, STEP_S, STEPS_PER_SECOND } from '../../dynamics';

/** Nearer than this, the two are level. */
export const LEVEL_S = 0.05;
const SAMPLE_S = 0.25;
const TOLERANCE_S = 1e-4;

/** A train that finishes. Times are from the shared signal. */
export interface Progress {
  startS: number;
  finishS: number;
  /** At each step up to the finish, from 0 to 1. It never falls, since a swing backwards counts as way made. */
  shares: Float64Array;
}

export interface LeadSample {
  timeS: number;
  /** How long ago the leader was where the other is now. Positive if the first of the pair leads. */
  leadS: number;
}

export interface LeadSpell {
  /** Which of the pair. */
  leader: 0 | 1;
  fromS: number;
  toS: number;
}

export function progressOf({ speedMps }: Run, startS: number, rideS: number): Progress {
  const coveredM = new Float64Array(Math.round(rideS * STEPS_PER_SECOND) + 1);
  for (let step = 1; step < coveredM.length; step++)
    coveredM[step] = coveredM[step - 1] + (STEP_S * Math.abs(speedMps[step - 1] + speedMps[step])) / 2;
  const wholeM = coveredM[coveredM.length - 1] || 1;
  return { startS, finishS: startS + rideS, shares: coveredM.map((soFarM) => soFarM / wholeM) };
}

const shareAt = ({ startS, shares }: Progress, timeS: number): number =>
  betweenEntries(shares, (timeS - startS) * STEPS_PER_SECOND);

function leadAt(one: Progress, other: Progress, timeS: number): number {
  const [share, otherShare] = [shareAt(one, timeS), shareAt(other, timeS)];
  if (share === otherShare) return 0;
  const [leader, trailingShare, sign] = share > otherShare ? [one, otherShare, 1] : [other, share, -1];
  return sign * (timeS - bisect((atS) => shareAt(leader, atS) > trailingShare, leader.startS, timeS, TOLERANCE_S));
}

/** From the first dispatch to the last finish, where the lead is the winning margin. */
export function leadOf(one: Progress, other: Progress): LeadSample[] {
  const [startS, endS] = [Math.min(one.startS, other.startS), Math.max(one.finishS, other.finishS)];
  const timesS = evenSteps(endS - startS, Math.max(1, Math.ceil((endS - startS) / SAMPLE_S))).slice(0, -1);
  return [
    ...timesS.map((sinceS) => ({ timeS: startS + sinceS, leadS: leadAt(one, other, startS + sinceS) })),
    { timeS: endS, leadS: other.finishS - one.finishS },
  ];
}

/** A leader keeps the lead while the two are level, until the other is clearly ahead. */
export function spellsOf(lead: readonly LeadSample[]): LeadSpell[] {
  const spells: LeadSpell[] = [];
  for (const { timeS, leadS } of lead) {
    const last = spells.at(-1);
    if (last) last.toS = timeS;
    const leader = leadS > 0 ? 0 : 1;
    if (Math.abs(leadS) >= LEVEL_S && leader !== last?.leader) spells.push({ leader, fromS: timeS, toS: timeS });
  }
  return spells;
}
