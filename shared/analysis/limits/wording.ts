// A breach in words.
import type { Fault } from '../finding';
import type { Breach } from './breach';
import { AFTER_AIRTIME, LIMITS_EDITION, LONG_EXPOSURE, ONSET, SUSTAINED_S } from './riderLimits';

export const WITHIN_LIMITS = 'Forces are within the limits as publicly reported.';

const { standard, editions } = LIMITS_EDITION;

export const AFTER_LONG_AIRTIME = `in the ${AFTER_AIRTIME.windowS} s after ${AFTER_AIRTIME.airtimeS} s or more below 0 g`;

export const LIMITS_SOURCE = `Limits follow ${standard}, editions ${editions}, as publicly reported; the standard itself was not consulted.`;

/** A share just past its limit must not read as 100%. */
export const shownPercent = (percent: number): number => Math.max(Math.round(percent), percent > 100 ? 101 : 0);

const inG = (forceG: number): string => `${forceG.toFixed(2)} g`;

/** What the rider feels, and what the limit is. */
function describe({ rule, axes, value, limit, durationS, peakG = value }: Breach): [felt: string, allowed: string] {
  const force = `${inG(value)} ${axes[0]}`;
  const time = `${durationS.toFixed(durationS < 1 ? 2 : 1)} s`;
  const peak = inG(peakG) === inG(value) ? '' : `It peaks at ${inG(peakG)}. `;
  const reported = 'The limit as publicly reported';
  switch (rule) {
    case 'duration':
      return [`${force} or more for ${time}`, `${peak}${reported} is ${inG(limit)} for that long.`];
    case 'after-airtime':
      return [`${force} for ${time} just after long airtime`, `${reported} is then ${inG(limit)}.`];
    case 'combined':
      return [
        `${axes.join(' and ')} force together for ${time}`,
        `They reach ${shownPercent(value)}% of their combined limit as publicly reported.`,
      ];
    case 'reversal':
      return [`${force} in a reversal that takes ${time}`, `${reported} for one so quick is ${inG(limit)}.`];
    case 'onset':
      return [
        `a climb from weightless to ${ONSET.toG} g at ${value.toFixed(1)} g/s`,
        `${reported} is ${limit.toFixed(0)} g/s.`,
      ];
    case 'impact':
      return [
        `a jolt of ${force}`,
        `It passes ${inG(limit)} for under ${SUSTAINED_S} s, which is too short for the limits as publicly reported to judge.`,
      ];
    case 'long-exposure':
      return [
        `more than ${LONG_EXPOSURE.verticalG} g for ${time}`,
        `The limits as publicly reported end at ${limit} s.`,
      ];
  }
}

function hintFor({ rule, axes: [axis], value }: Breach): string {
  switch (rule) {
    case 'duration':
      if (axis === 'lateral') return 'Bank the track to suit the speed, widen the turn, or roll more slowly.';
      if (axis === 'longitudinal')
        return 'Make a launch, a brake or a splash gentler. In a roll or a bend, lengthen or widen it.';
      return value > 0
        ? 'Widen or shorten the curve, or enter it more slowly.'
        : 'Make the crest wider or higher, or enter it more slowly.';
    case 'after-airtime':
      return `Keep the airtime under ${AFTER_AIRTIME.airtimeS} s, or widen the pull-out that follows.`;
    case 'combined':
      return 'Ease either force, or move them apart: finish the roll or the braking before the tightest part.';
    case 'reversal':
      return 'Lengthen the change of direction, or ease the force on either side of it.';
    case 'onset':
      return 'Lengthen the transition from the crest into the valley.';
    case 'impact':
      return 'Widen the bend, or look for a kink, or for a roll or a brake that starts abruptly.';
    case 'long-exposure':
      return 'Break the curve up with a stretch at 1 g or less.';
  }
}

/** `who` is the subject of the sentence, such as "Row 3", and `where` ends it, such as "in “Loop”". */
export function breachFault(breach: Breach, who: string, where: string): Fault {
  const { rule, value, limit, unit } = breach;
  const [felt, allowed] = describe(breach);
  const severity = rule === 'impact' || rule === 'long-exposure' ? 'warning' : 'error';
  return {
    rule,
    severity,
    message: `${who} feels ${felt} ${where}. ${allowed}`,
    value,
    limit,
    unit,
    hint: hintFor(breach),
  };
}
