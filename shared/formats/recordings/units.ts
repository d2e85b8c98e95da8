// The units of a table's time and forces: as chosen, or as its header says, or as its numbers show.
import { InputError } from '../../errors';
import { FORCE_UNITS, type ForceUnit, TIME_UNITS, type TimeUnit } from '../../recording/options';
import { medianOf, stepsOf } from '../../recording/signal';

/** Sensors have been seen to read 20% too much at rest. */
const RESTING_G = { min: 0.7, max: 1.4 };
/** Below this at rest, in g, there is no gravity in the readings. */
const WEIGHTLESS_G = 0.4;
/** No ride spends a quarter of its time above this. */
const MOST_TYPICAL_G = 5;
/** A step in time is taken to be in the largest unit that makes it shorter than this. */
const LONGEST_STEP_S = 0.9;

const FORCE_UNIT_NAMES: [ForceUnit, RegExp][] = [
  ['m/s2', /m\s?\/\s?s|[_\s([]m_?p?_?s_?[-^]?2/i],
  ['ft/s2', /ft\s?\/\s?s/i],
  ['mg', /[_\s([]mg[)\]]?$/i],
  ['g', /[_\s([]g[)\]]?$|^gF[xyz]$/i],
];

const TIME_UNIT_NAMES: [TimeUnit, RegExp][] = [
  ['ms', /milli|(?:^|[_\s([])ms(?:ec)?[)\]]?$/i],
  ['us', /micro|[_\s([][uµμ]s(?:ec)?[)\]]?$/i],
  ['ns', /nano|[_\s([]ns[)\]]?$/i],
  ['s', /second|[_\s([]s(?:ec)?[)\]]?$/i],
];

/** A file that no choice of columns or units can turn into the forces of a ride. */
export class UnusableRecording extends InputError {}

export const gravityRemoved = (evidence: string): UnusableRecording =>
  new UnusableRecording(
    `gravity has been removed from this recording (${evidence}), and the forces on a rider cannot be had without it. ` +
      'Record “Acceleration with g” in phyphox, “g-Force Meter” in Physics Toolbox, or in Sensor Logger ' +
      '“Total Acceleration”, or “Accelerometer” with “Gravity” and open the whole zip',
  );

const unitIn = <Unit>(name: string, spellings: [Unit, RegExp][]): Unit | undefined =>
  spellings.find(([, pattern]) => pattern.test(name))?.[0];

export const forceUnitIn = (name: string): ForceUnit | undefined => unitIn(name, FORCE_UNIT_NAMES);

export function timeUnitOf(name: string, times: Float64Array): TimeUnit {
  const step = medianOf(stepsOf(times).filter((each) => each > 0));
  // Whole seconds, each on many rows, are still seconds.
  const stepPerRow = Math.min(step, (times[times.length - 1] - times[0]) / times.length);
  const fitting = (Object.keys(TIME_UNITS) as TimeUnit[]).find(
    (unit) => stepPerRow / TIME_UNITS[unit].perS < LONGEST_STEP_S,
  );
  return unitIn(name, TIME_UNIT_NAMES) ?? fitting ?? 's';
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
  // Readings in m/s² with no gravity in them can rest near 1 by chance, but then the ride dwarfs that.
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
