import type { RideOptions } from '../../analysis';
import { type Design, instrumentsOf } from '../../design';
import { rowCount } from '../../dynamics';
import { type RideChoices, rideOptionsOf } from '../../pipeline';

interface SeatChoice {
  row: number | null;
  seat?: number | null;
  sensor?: number | null;
  lap?: number;
}

/** The page's choice of row or seat may outlive an edit that makes the train smaller. */
export const choicesFor = ({ tracks: [{ train }] }: Design, { row, seat }: SeatChoice): RideChoices => ({
  row: row ? Math.min(row, rowCount(train)) : undefined,
  seat: seat ? Math.min(seat, train.seatsPerRow) : undefined,
});

/** The page chooses a sensor by its number, where the command line chooses it by name. */
export const optionsFor = (design: Design, choice: SeatChoice): RideOptions => ({
  ...rideOptionsOf(design, choicesFor(design, choice)),
  sensor: choice.sensor ? instrumentsOf(design).sensors[choice.sensor - 1] : undefined,
  lap: choice.lap,
});
