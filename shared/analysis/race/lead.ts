// Who is ahead, and by how long.
import { betweenEntries, bisect, evenSteps } from '../../core';
import { STEPS_PER_SECOND } from '../../dynamics';
import { onCourseOf, type Progress } from './progress';

/** Nearer than this, the two are level. */
export const LEVEL_S = 0.05;
const SAMPLE_S = 0.25;
const TOLERANCE_S = 1e-4;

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

const coveredAtM = ({ startS, coveredM }: Progress, timeS: number): number =>
  betweenEntries(coveredM, (timeS - startS) * STEPS_PER_SECOND);

function leadAt(one: Progress, other: Progress, timeS: number): number {
  const [atM, otherAtM] = [coveredAtM(one, timeS), coveredAtM(other, timeS)];
  if (atM === otherAtM) return 0;
  const [leader, trailingM, sign] = atM > otherAtM ? [one, otherAtM, 1] : [other, atM, -1];
  return sign * (timeS - bisect((atS) => coveredAtM(leader, atS) > trailingM, leader.startS, timeS, TOLERANCE_S));
}

/** From the first dispatch to the last finish, where the lead is the winning margin. */
export function leadOf(one: Progress, rival: Progress): LeadSample[] {
  const other = onCourseOf(one, rival);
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
