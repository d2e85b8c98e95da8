import type { RideOptions } from '../../analysis';
import type { Design } from '../../design';
import { rowCount } from '../../dynamics';

interface SeatChoice {
  row: number | null;
  seat?: number | null;
  sensor?: number | null;
}

/** A chosen row or seat may outlive an edit that makes the train smaller. */
export function optionsFor(
  { site, instruments, tracks: [{ train }] }: Design,
  { row, seat, sensor }: SeatChoice,
): RideOptions {
  return {
    site,
    sensors: instruments?.sensors,
    sensor: sensor ? instruments?.sensors[sensor - 1] : undefined,
    row: row ? Math.min(row, rowCount(train)) : undefined,
    seat: seat ? Math.min(seat, train.seatsPerRow) : undefined,
  };
}
