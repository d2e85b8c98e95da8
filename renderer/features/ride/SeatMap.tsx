import type { ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import { rowCount } from '../../../shared/dynamics';
import { usePlayback } from '../../state/playback/playback';
import { takeSeat } from '../../view/rideCameras/viewpoint';

/** The train from above, heading left. A row's number takes the middle of that row. A sensor is in no seat. */
export function SeatMap({ view }: { view: RideView }): ReactNode {
  const { train, sensor } = view;
  const seat = usePlayback((state) => (state.seat === null ? null : Math.min(state.seat, train.seatsPerRow - 1)));
  const rows = Array.from({ length: rowCount(train) }, (_, index) => index + 1);
  const places = [null, ...Array.from({ length: train.seatsPerRow }, (_, index) => train.seatsPerRow - 1 - index)];
  const nameOf = (row: number, place: number | null): string =>
    `Row ${row}, ${place === null ? 'middle' : `seat ${place + 1}`}`;
  return (
    <fieldset className="seat-map glass" aria-label="Seats">
      <div className="seat-rows">
        {rows.map((row) => (
          <div key={row} className="seat-row" data-ends-car={row % train.rowsPerCar === 0}>
            {places.map((place) => (
              <button
                key={place}
                type="button"
                className={place === null ? 'row-number' : 'seat'}
                aria-label={nameOf(row, place)}
                aria-pressed={!sensor && row === view.row && place === seat}
                tabIndex={row === view.row ? 0 : -1}
                onClick={() => takeSeat(row, place)}
              >
                {place === null && row}
              </button>
            ))}
          </div>
        ))}
      </div>
      <p className="note">{sensor ? sensor.name : nameOf(view.row, seat)}</p>
    </fieldset>
  );
}
