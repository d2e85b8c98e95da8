// What is wrong, as data. Its words come from its rule, when it is shown.

import type { Axis, DeviceKindName } from '../../dynamics';
import type { Breach } from '../limits/breach';
import { RULES, type RuleName, type RuleValues, ruleOf } from '../rules/registry';
import type { Felt } from '../rules/riderLimitRules';
import type { Measure, Severity } from '../rules/rule';

/** A device that an import had to make up. */
export interface GuessedDevice {
  kind: DeviceKindName;
  fromM: number;
  toM: number;
  middleM: number;
  speedMps?: number;
}

/** What a fault may be due to, in place of the ride itself. */
export type Guess = { device: GuessedDevice } | { startSpeedMps: number } | { ofRecording: string };

export interface Fault extends Measure {
  rule: RuleName;
  severity: Severity;
  /** What its rule needs in order to word it. */
  values: object;
  guess?: Guess;
}

export function createFault<Name extends RuleName>(
  rule: Name,
  found: Measure & RuleValues<Name>,
  severity = RULES[rule].severity,
): Fault {
  const { value, limit, unit, ...values } = found;
  return { rule, severity, value, limit, unit, values };
}

export function breachFault({ rule, value, limit, unit, axes, durationS, peakG }: Breach, by: Felt['by']): Fault {
  return createFault(rule, { value, limit, unit, axes, durationS, peakG, by });
}

export const isError = ({ severity }: Fault): boolean => severity === 'error';

/** None, unless it is against the rider limits. */
export const axesOf = (fault: Fault): Axis[] => (ruleOf(fault).isRiderLimit ? (fault.values as Felt).axes : []);

/** Whether the fault is the number of trains, which belongs to no one section. */
export const isAboutTrains = ({ unit }: Fault): boolean => unit === 'trains';

export const isFixable = (fault: Fault): boolean => Boolean(ruleOf(fault).isFixable) && !isAboutTrains(fault);

export const guessedDeviceIn = ({ guess }: Fault): GuessedDevice | null =>
  guess && 'device' in guess ? guess.device : null;
