// Times of day and stopwatch readings. A recording lasts an hour at most, so neither its date nor the half of the day
// matters, in whatever language and order they are written: it is enough to notice when the clock wraps.
import { inLatinDigits } from '../../core';

const [HOUR_S, HALF_DAY_S] = [3600, 43_200];
/** A step that comes this near to a whole turn of the clock is one. */
const ROLLOVER_WITHIN_S = 300;
const MAX_LENGTH = 100;

/** The last thing like 14:03:22.125, 14:03:22:125 or 14.03.22,125 in a cell, and any offset from UTC after it. */
const TIME_OF_DAY =
  /(?<![\d:.])(\d{1,2})([:.])([0-5]\d)\2([0-5]\d)(?:[.,](\d+)|:(\d+))?(?:(?: [AP]M)? ?(?:GMT|UTC)?([+-])(\d\d?):?(\d\d)?)?(?:[^\d:.,-][^:]*)?$/;
/** Such as 03:22.1, which is what a spreadsheet makes of a time of day, or 03:22:125. */
const STOPWATCH = /^(\d{1,3}):([0-5]\d)(?:[.,](\d+)|:(\d{3}))?$/;
/** As in 01.06.26. */
const SHORT_DATE = /^\d\d?\.\d\d\.\d\d$/;

const fractionOf = (decimals = '0', thousandths = '0'): number =>
  Number(`0.${decimals}`) + Number(`0.${thousandths.padStart(3, '0')}`);

const plainOf = (cell: string): string => (cell.length > MAX_LENGTH ? '' : inLatinDigits(cell, '.').trim());

/** In seconds; NaN for anything but a time of day or a stopwatch's. */
export function parseClock(cell: string): number {
  const text = plainOf(cell);
  const stopwatch = STOPWATCH.exec(text);
  if (stopwatch) return 60 * Number(stopwatch[1]) + Number(stopwatch[2]) + fractionOf(stopwatch[3], stopwatch[4]);
  const clock = SHORT_DATE.test(text) ? null : TIME_OF_DAY.exec(text.replace(/(?<=\d) (?:h|min) (?=\d)/g, ':'));
  if (!clock) return Number.NaN;
  const [, hours, , minutes, seconds, decimals, thousandths, sign, offsetHours = 0, offsetMinutes = 0] = clock;
  const offsetS = (sign === '-' ? -60 : 60) * (60 * Number(offsetHours) + Number(offsetMinutes));
  return HOUR_S * Number(hours) + 60 * Number(minutes) + Number(seconds) + fractionOf(decimals, thousandths) - offsetS;
}

/** Java writes thousandths in four digits as 0125, where other programs write 1250. `cell` is one of the times. */
export function withTrueFractions(timesS: Float64Array, cell: string): Float64Array {
  const isPadded = /:\d\d:0\d{3}\b/.test(cell) && timesS.every((timeS) => timeS % 1 < 0.1);
  return isPadded ? timesS.map((timeS) => timeS + 9 * (timeS % 1)) : timesS;
}

/** Counts on past one o'clock and midnight, or past the hour if `cell`, one of the times, shows only minutes. */
export function withoutRollovers(timesS: Float64Array, cell: string): Float64Array {
  const turnS = STOPWATCH.test(plainOf(cell)) ? HOUR_S : HALF_DAY_S;
  let addedS = 0;
  return timesS.map((timeS, row) => {
    const stepS = timeS - (timesS[row - 1] ?? timeS);
    const turnsS = turnS * Math.round(stepS / turnS);
    if (Math.abs(stepS - turnsS) < ROLLOVER_WITHIN_S) addedS -= turnsS;
    return timeS + addedS;
  });
}
