import type { RideOptions } from '../analysis/report';
import type { Design } from '../design/design';
import { rowCount } from '../ride/train';

interface SeatChoice {
  row: number | null;
  seat?: number | null;
}

/** A chosen row or seat may outlive an edit that makes the train smaller. */
export function optionsFor({ site, tracks: [{ train }] }: Design, { row, seat }: SeatChoice): RideOptions {
  return {
    site,
    row: row ? Math.min(row, rowCount(train)) : undefined,
    seat: seat ? Math.min(seat, train.seatsPerRow) : undefined,
  };
}
