// What a rule declares, and the words that several rules share.
import { metres, type Phrase, phrase, type Quantity, quoted } from '../../core';

export type Severity = 'error' | 'warning';

/** What was found, and the most or the least that it may be. */
export interface Measure {
  value: number;
  limit: number;
  unit:
    | 'g'
    | 'g/s'
    | '%'
    | 's'
    | 'm'
    | 'm/s'
    | '°'
    | '°/s'
    | 'J'
    | 'sections'
    | 'trains'
    | 'passes'
    | 'parts'
    | 'footers';
}

/** What code may ask of a rule, so that it need not test the rule's name. */
export interface RuleTraits {
  title: string;
  severity: Severity;
  /** Follows the value. Beside a limit of 0, a bare length could be read as room to spare. */
  valueWord?: string;
  isRiderLimit?: true;
  /** The "Fix it" command can try it: a change of shape, or of a device's settings, can put it right. */
  isFixable?: true;
  /** Track or riders are where something else is, or outside the plot. */
  isClash?: true;
  /** It would be the same at any speed, so it rests on no guessed device. */
  ignoresSpeed?: true;
  /** What comes after it is not ridden. */
  endsRide?: true;
  /** It belongs to the whole ride, and has no place worth marking. */
  isEverywhere?: true;
  isFromStudy?: true;
  /** For a warning of something that the limits neither allow nor forbid: why the ride cannot pass. */
  unjudged?: string;
}

/** `Values` is what a check must supply, beside the measure, for the finding to be worded. */
export interface Rule<Values = object> extends RuleTraits {
  /** What happens. */
  message(found: Values & Measure): Phrase;
  /** What might help. */
  hint(found: Values & Measure): Phrase;
}

export const defineRule = <Values = object>(rule: Rule<Values>): Rule<Values> => rule;

/** The section's name, as the section list shows it. */
export interface InSection {
  section: string;
}

export interface AtPlace extends InSection {
  atM: number;
}

/** Such as "120 m, in “Loop”". */
export const place = ({ atM, section }: AtPlace): Phrase => phrase`${metres(atM, 0)}, in ${quoted(section)}`;

/** A depth is never shown as 0.0 m. */
export const depth = (depthM: number): Quantity => metres(Math.max(0.1, depthM), 1);
