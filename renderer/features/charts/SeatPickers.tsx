import type { ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import { instrumentsOf } from '../../../shared/design';
import { rowCount } from '../../../shared/dynamics';
import { Select } from '../../kit/widgets/Choice';
import { designOf, useDocument } from '../../state/document/documentStore';
import { usePlayback } from '../../state/playback/playback';
import { LAP_LABELS } from '../../state/results/findingList';
import { chooseLap, chooseRow, chooseSensor, hasTwoLaps, useRide } from '../../state/results/rideStore';
import './chartTools.css';

const CENTRE_LINE = 0;
const SENSOR = 'sensor ';

/** Labels by number, from 1, with a word for the first and the last. */
function numbered(count: number, nameOf: (place: number) => string, first: string, last: string): [number, string][] {
  return Array.from({ length: count }, (_, index) => {
    const place = index + 1;
    const end = { [count]: `, ${last}`, 1: `, ${first}` }[place] ?? '';
    return [place, nameOf(place) + end];
  });
}

/** The seat that the charts, the figures and the rider's camera are all for. */
export function SeatPickers({ view }: { view: RideView }): ReactNode {
  const { train, row } = view;
  const lap = useRide((state) => state.lap);
  const seat = usePlayback((state) => (state.seat === null ? CENTRE_LINE : state.seat + 1));
  const rows = rowCount(train);
  const rowLabels = numbered(rows, (place) => `Row ${place} of ${rows}`, 'front', 'back');
  const seatLabels = numbered(train.seatsPerRow, (place) => `Seat ${place}`, 'left', 'right');
  const sensors = useDocument((state) => instrumentsOf(designOf(state)).sensors);
  const sensor = useRide((state) => state.sensor);
  const sensorLabels = sensors.map(({ name }, index) => [`${SENSOR}${index + 1}`, name]);
  const chooseSeat = (key: string): void => {
    const isSensor = key.startsWith(SENSOR);
    chooseSensor(isSensor ? Number(key.slice(SENSOR.length)) : null);
    if (!isSensor) usePlayback.setState({ seat: Number(key) === CENTRE_LINE ? null : Number(key) - 1 });
  };
  return (
    <div className="seat-pickers">
      {hasTwoLaps(view) && (
        <Select
          label="Way taken"
          options={Object.fromEntries(LAP_LABELS.entries())}
          value={`${lap}`}
          onChange={(way) => chooseLap(Number(way))}
        />
      )}
      {!sensor && (
        <Select
          label="Row"
          options={Object.fromEntries(rowLabels)}
          value={`${row}`}
          onChange={(place) => chooseRow(Number(place))}
        />
      )}
      {(train.seatsPerRow > 1 || sensors.length > 0) && (
        <Select
          label="Seat"
          options={Object.fromEntries([[CENTRE_LINE, 'Centre line'], ...seatLabels, ...sensorLabels])}
          value={sensor ? SENSOR + sensor : `${Math.min(seat, train.seatsPerRow)}`}
          onChange={chooseSeat}
        />
      )}
    </div>
  );
}
