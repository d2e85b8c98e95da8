import type { Units } from '../../../shared/core';
import { CHANNELS } from '../../state/channels';
import { type Cursor, type Series, valuesAt } from './series';

/** Such as "3.20 g", or "2.90 to 3.45 g" for a band. A dash where the series does not reach, or is still to come. */
export function readoutOf(series: Series | undefined, cursor: Cursor, units: Units): string {
  const values = series ? valuesAt(series, cursor) : [];
  if (!series || values.length === 0) return '–';
  const { unit, decimals } = CHANNELS[series.channel];
  const last = units.format(values[values.length - 1], unit, decimals);
  return values.length > 1 ? `${units.number(values[0], unit, decimals)} to ${last}` : last;
}
