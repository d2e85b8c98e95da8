import type { Axis } from '../../dynamics';

export type LimitRule = 'duration' | 'combined' | 'reversal' | 'after-airtime' | 'onset' | 'impact' | 'long-exposure';

/** One event that passes a limit. Times are those of the filtered forces, which lag the ride. */
export interface Breach {
  rule: LimitRule;
  /** Two for `combined`, and otherwise one. */
  axes: Axis[];
  /** Signed, where it is a force. */
  value: number;
  limit: number;
  /** For a force that is judged by the level that it holds: the most that it reaches meanwhile. */
  peakG?: number;
  unit: 'g' | 'g/s' | '%' | 's';
  /** The time that the rule goes by: how long the force lasts, or how quickly it changes. */
  durationS: number;
  startS: number;
  endS: number;
  worstS: number;
}

/** More than 1 for any breach, whatever its rule. */
export const shareOfLimit = ({ value, limit }: Breach): number => value / limit;

/** The breach with its times moved later, for one that was found in a window of the ride. */
export function delayed(
  { rule, axes, value, limit, peakG, unit, durationS, startS, endS, worstS }: Breach,
  byS: number,
): Breach {
  // Spelt out, since V8 is slow to copy by spreading, and a long train has many thousands.
  return {
    rule,
    axes,
    value,
    limit,
    peakG,
    unit,
    durationS,
    startS: byS + startS,
    endS: byS + endS,
    worstS: byS + worstS,
  };
}

type Timing = Pick<Breach, 'durationS' | 'startS' | 'endS' | 'worstS'>;

export function timingOf({ startS, endS }: { startS: number; endS: number }): Timing {
  return { durationS: endS - startS, startS, endS, worstS: (startS + endS) / 2 };
}
