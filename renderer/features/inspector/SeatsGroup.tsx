import { Users } from 'lucide-react';
import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { changeSettings } from '../../../shared/design';
import type { SeatPlace, Train } from '../../../shared/dynamics';
import { isPlaceTaken, seatPlacesOf, toggledSeat } from '../../../shared/dynamics';
import { Group } from '../../kit/widgets/Group';
import { edit } from '../../state/document/documentStore';
import { CommandButton } from '../../view/controls/CommandButton';

const nameOf = ([row, seat]: SeatPlace): string => `Rider in row ${row}, seat ${seat}`;

function toggle(place: SeatPlace): void {
  edit('Change Riders', (design) => changeSettings(design, 'train', toggledSeat(design.tracks[0].train, place)));
}

function fillEverySeat(): void {
  edit('Fill Every Seat', (design) => changeSettings(design, 'train', { loadPercent: 100, emptySeats: undefined }));
}

/** Each car from above, heading left. */
export function SeatsGroup({ train }: { train: Train }): ReactNode {
  const places = seatPlacesOf(train);
  const taken = places.filter((place) => isPlaceTaken(train, place));
  const perCar = train.rowsPerCar * train.seatsPerRow;
  const cars = Array.from({ length: train.cars }, (_, car) => places.slice(car * perCar, (car + 1) * perCar));
  const fill = {
    label: 'Fill every seat',
    icon: Users,
    isEnabled: () => taken.length < places.length,
    run: fillEverySeat,
  };
  return (
    <Group title="Seats taken" action={<CommandButton command={fill} className="icon-button small" />}>
      <ToggleGroup.Root className="seating-plan" type="multiple" aria-label="Riders" value={taken.map(nameOf)}>
        {cars.map((seats) => (
          <div key={nameOf(seats[0])} className="seating-car" data-kind={train.body?.kind}>
            {seats.map((place) => (
              <ToggleGroup.Item
                key={nameOf(place)}
                value={nameOf(place)}
                aria-label={nameOf(place)}
                style={{
                  gridRow: 1 + train.seatsPerRow - place[1],
                  gridColumn: 1 + ((place[0] - 1) % train.rowsPerCar),
                }}
                onClick={() => toggle(place)}
              />
            ))}
          </div>
        ))}
      </ToggleGroup.Root>
      <p className="note">
        {taken.length} of {places.length}. The front is to the left.
      </p>
    </Group>
  );
}
