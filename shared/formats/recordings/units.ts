// The units of a table's time and forces: as chosen, or as its header says, or as its numbers show.

import { medianOf, stepsOf } from '../../analysis';
import { InputError } from '../../core';
import { FORCE_UNITS, type ForceUnit, TIME_UNITS, type TimeUnit } from '../../studies';
import { withoutRollovers, withTrueFractions } from '../tables/clocks';
import { wordsOf } from '../tables/columnNames';
import { isClockColumn, type Table } from '../tables/table';

/** Sensors have been seen to read 20% too much at rest. */
const RESTING_G = { min: 0.7, max: 1.4 };
/** Below this at rest, in g, there is no gravity in the readings. */
export const WEIGHTLESS_G = 0.4;
/** No ride spends a quarter of its time above this. */
const MOST_TYPICAL_G = 5;
/** A step in time is taken to be in the largest unit that makes it shorter than this. */
const LONGEST_STEP_S = 0.9;
/** A step that is shorter than this, in no stated unit, is in a spreadsheet's days. */
const SHORTEST_STEP_S = 1e-5;

// These are matched against a name's words, with a space before each.
const FORCE_UNIT_NAMES: [ForceUnit, RegExp][] = [
  ['m/s2', / (?:m|meters?|metres?) ?(?:p|per)? ?(?:s|sec|second)(?: ?2| s| squared|s)?$| mpss$/],
  ['ft/s2', / (?:ft?|feet) ?(?:p|per)? ?(?:s|sec|second)(?: ?2| s| squared)?$/],
  ['mg', / (?:mg|milli ?g)$/],
  ['g', /. (?:g|gs|g s|g force|g units)$|^ g (?:f ?[xyz]$|force )/],
];

const TIME_UNIT_NAMES: [TimeUnit, RegExp][] = [
  ['ms', /milli| m ?s(?:ecs?)?\b| (?:timems|мс)$/],
  ['us', /micro| [uμ] ?s(?:ecs?)?$/],
  ['ns', /nano| n ?s(?:ecs?)?$/],
  ['s', /se[ckg][ou]nd| [sс]$| se[ck]s?$/],
  ['min', /minut| mins?\b/],
  ['h', /. (?:h|hrs?)$| hours?$|stunden/],
  ['d', / days?$(?<! of day)/],
];

/** A file that no choice of columns or units can turn into the forces of a ride. */
export class UnusableRecording extends InputError {}

export const gravityRemoved = (evidence: string): UnusableRecording =>
  new UnusableRecording(
    `gravity has been removed from this recording (${evidence}), and the forces on a rider cannot be had without it. ` +
      'Record “Acceleration with g” in phyphox, “g-Force Meter” in Physics Toolbox, or in Sensor Logger ' +
      '“Total Acceleration”, or “Accelerometer” with “Gravity” and open the whole zip',
  );

function unitIn<Unit>(name: string, spellings: [Unit, RegExp][]): Unit | undefined {
  const words = ` ${wordsOf(name).join(' ')}`;
  return spellings.find(([, pattern]) => pattern.test(words))?.[0];
}

export const forceUnitIn = (name: string): ForceUnit | undefined => unitIn(name, FORCE_UNIT_NAMES);

export const timeUnitIn = (name: string): TimeUnit | undefined => unitIn(name, TIME_UNIT_NAMES);

/** A unit that is given for one column alone holds for the others. */
export function forceUnitsIn(names: string[]): (ForceUnit | undefined)[] {
  const stated = names.map(forceUnitIn);
  return stated.map((unit) => unit ?? stated.find(Boolean));
}

/** Such as "acc x" from "acc x (m/s²)", "acc x m/s2" or "acc x_g". */
export const withoutUnit = (name: string): string =>
  name
    .replace(/[([](?![xyz][)\]]).*/i, '')
    .replace(/(?<=.)[\s_/]+(?:in )?(?:m?g|(?:m|ft)[\s_/p]*s.{0,3})$/i, '')
    .trim();

function timeUnitOf(times: Float64Array): TimeUnit {
  const step = medianOf(stepsOf(times).filter((each) => each > 0));
  // Whole seconds, each on many rows, are still seconds.
  const stepPerRow = Math.min(step, Math.abs(times[times.length - 1] - times[0]) / times.length);
  if (step < SHORTEST_STEP_S) return 'd';
  return (['s', 'ms', 'us', 'ns'] as const).find((unit) => stepPerRow / TIME_UNITS[unit].perS < LONGEST_STEP_S) ?? 's';
}

/** The values of a column of times. Their unit is a clock's, or as `chosen`, or the header's, or as their steps show. */
export function inSeconds(
  table: Table,
  column: number,
  times: Float64Array,
  chosen?: TimeUnit,
): { timesS: Float64Array; unit: TimeUnit } {
  if (isClockColumn(table, column)) {
    const cell = table.sample[0][column];
    return { timesS: withoutRollovers(withTrueFractions(times, cell), cell), unit: 's' };
  }
  const unit = chosen ?? timeUnitIn(table.names[column]) ?? timeUnitOf(times);
  const { perS } = TIME_UNITS[unit];
  return { timesS: perS === 1 ? times : times.map((time) => time / perS), unit };
}

/** The unit in which a reading of this size is about 1 g. */
export function unitReading(size: number): ForceUnit | undefined {
  return (Object.keys(FORCE_UNITS) as ForceUnit[]).find((unit) => {
    const { perG } = FORCE_UNITS[unit];
    return perG !== null && size / perG > RESTING_G.min && size / perG < RESTING_G.max;
  });
}

export interface Sizes {
  resting: number;
  /** What three quarters of the recording stay below. */
  typical: number;
}

/** Throws unless the readings have gravity in them, in the stated unit if there is one. */
export function forceUnitOf(stated: ForceUnit | undefined, { resting, typical }: Sizes): ForceUnit {
  // Readings in m/s² with no gravity in them can rest near 1 by chance, but then the ride's forces are many times larger.
  const isDwarfed = typical >= MOST_TYPICAL_G * resting;
  const seen = isDwarfed ? undefined : unitReading(resting);
  if (seen && (stated ?? seen) === seen) return seen;
  if (stated === 'counts' && resting > 0) return stated;
  const reading = `it reads ${Number(resting.toPrecision(2))} at rest`;
  if (seen && stated) {
    throw new InputError(
      `the forces are not in ${FORCE_UNITS[stated].label}: ${reading}, which suggests ${FORCE_UNITS[seen].label}. Choose their unit`,
    );
  }
  const perG = (stated && FORCE_UNITS[stated].perG) ?? 1;
  if (resting < WEIGHTLESS_G * perG || isDwarfed) throw gravityRemoved(`${reading}, where it should read 1 g`);
  throw new InputError(
    `${reading}, which is not 1 g in any usual unit. Check the columns, and that gravity was recorded, or choose raw counts as the unit`,
  );
}
