// Forces that pass the rider limits.

import { quoted } from '../../core';
import type { Breach, LimitRule } from '../limits/breach';
import { AFTER_AIRTIME, LONG_EXPOSURE, ONSET, SUSTAINED_S } from '../limits/riderLimits';
import { shownPercent } from '../limits/wording';
import type { InSection, Measure, Rule } from './rule';

interface InSeat extends InSection {
  row: number;
  /** Null where a row has only one. */
  seat: number | null;
  /** Of the train's `seatCount`. */
  affectedCount: number;
  seatCount: number;
  /** Not every seat was looked at. */
  mayAffectMore: boolean;
}

export interface Felt extends Pick<Breach, 'axes' | 'durationS' | 'peakG'> {
  /** A recording knows only the time. */
  by: InSeat | { timeS: number };
}

type Found = Felt & Measure;

const REPORTED = 'The limit as publicly reported';

const inG = (forceG: number): string => `${forceG.toFixed(2)} g`;
const force = ({ value, axes }: Found): string => `${inG(value)} ${axes[0]}`;
const time = ({ durationS }: Found): string => `${durationS.toFixed(durationS < 1 ? 2 : 1)} s`;

function sentenceOf({ by }: Found, felt: string, allowed: string): string {
  if ('timeS' in by) return `The rider feels ${felt} at ${by.timeS.toFixed(1)} s. ${allowed}`;
  const who = by.seat === null ? `Row ${by.row}` : `Row ${by.row}, seat ${by.seat}`;
  const affected = `${by.mayAffectMore ? 'at least ' : ''}${by.affectedCount} of the ${by.seatCount} seats`;
  const spread = by.affectedCount > 1 ? ` It affects ${affected}.` : '';
  return `${who} feels ${felt} in ${quoted(by.section)}. ${allowed}${spread}`;
}

interface LimitWords extends Pick<Rule<Felt>, 'title' | 'hint' | 'unjudged'> {
  felt(found: Found): string;
  allowed(found: Found): string;
}

/** What the limits cannot judge is only a warning. */
const limitRule = ({ felt, allowed, ...rule }: LimitWords): Rule<Felt> => ({
  ...rule,
  severity: rule.unjudged ? 'warning' : 'error',
  isRiderLimit: true,
  isFixable: true,
  message: (found) => sentenceOf(found, felt(found), allowed(found)),
});

export const RIDER_LIMIT_RULES: Record<LimitRule, Rule<Felt>> = {
  duration: limitRule({
    title: 'Force too high',
    felt: (found) => `${force(found)} or more for ${time(found)}`,
    allowed({ value, limit, peakG = value }) {
      const peak = inG(peakG) === inG(value) ? '' : `It peaks at ${inG(peakG)}. `;
      return `${peak}${REPORTED} is ${inG(limit)} for that long.`;
    },
    hint({ axes: [axis], value }) {
      if (axis === 'lateral') return 'Bank the track to suit the speed, widen the turn, or roll more slowly.';
      if (axis === 'longitudinal')
        return 'Make a launch, a brake or a splash gentler. In a roll or a bend, lengthen or widen it.';
      return value > 0
        ? 'Widen or shorten the curve, or enter it more slowly.'
        : 'Make the crest wider or higher, or enter it more slowly.';
    },
  }),
  'after-airtime': limitRule({
    title: 'Too much force after airtime',
    felt: (found) => `${force(found)} for ${time(found)} just after long airtime`,
    allowed: ({ limit }) => `${REPORTED} is then ${inG(limit)}.`,
    hint: () => `Keep the airtime under ${AFTER_AIRTIME.airtimeS} s, or widen the pull-out that follows.`,
  }),
  combined: limitRule({
    title: 'Combined forces too high',
    felt: (found) => `${found.axes.join(' and ')} force together for ${time(found)}`,
    allowed: ({ value }) => `They reach ${shownPercent(value)}% of their combined limit as publicly reported.`,
    hint: () => 'Ease either force, or move them apart: finish the roll or the braking before the tightest part.',
  }),
  reversal: limitRule({
    title: 'Force reverses too quickly',
    felt: (found) => `${force(found)} in a reversal that takes ${time(found)}`,
    allowed: ({ limit }) => `${REPORTED} for one so quick is ${inG(limit)}.`,
    hint: () => 'Lengthen the change of direction, or ease the force on either side of it.',
  }),
  onset: limitRule({
    title: 'Weight returns too quickly',
    felt: ({ value }) => `a climb from weightless to ${ONSET.toG} g at ${value.toFixed(1)} g/s`,
    allowed: ({ limit }) => `${REPORTED} is ${limit.toFixed(0)} g/s.`,
    hint: () => 'Lengthen the transition from the crest into the valley.',
  }),
  impact: limitRule({
    title: 'Jolt',
    unjudged: 'A jolt is too short for the rider limits to judge.',
    felt: (found) => `a jolt of ${force(found)}`,
    allowed: ({ limit }) =>
      `It passes ${inG(limit)} for under ${SUSTAINED_S} s, which is too short for the limits as publicly reported to judge.`,
    hint: () => 'Widen the bend, or look for a kink, or for a roll or a brake that starts abruptly.',
  }),
  'long-exposure': limitRule({
    title: 'Force held for too long',
    unjudged: 'A force lasts too long for the rider limits to judge.',
    felt: (found) => `more than ${LONG_EXPOSURE.verticalG} g for ${time(found)}`,
    allowed: ({ limit }) => `The limits as publicly reported end at ${limit} s.`,
    hint: () => 'Break the curve up with a stretch at 1 g or less.',
  }),
};
