// All the trains, lap after lap: how many riders they carry, and whether they keep clear of each other.

import { TrainMeetings } from '../clearance/TrainMeetings';
import type { Finding } from '../findings/finding';
import type { OperatedRide } from '../ride/ride';
import { type Capacity, capacityOf, settle } from './capacity';

/** Each part is computed when it is read. */
export interface Circulation {
  readonly capacity: Capacity | null;
  readonly findings: Finding[];
}

/** Most layouts have no place at which two trains could touch, and then no train is followed. */
function meetingFindingsOf(ride: OperatedRide, capacity: Capacity | null): Finding[] {
  const { run, otherFrontsM, operation } = ride;
  const meetings = new TrainMeetings(ride, operation.trains);
  if (!meetings.arePossible()) return [];
  for (let step = 0; step < run.frontM.length; step++) {
    meetings.note([run.frontM[step], ...otherFrontsM.map((frontM) => frontM[step])]);
  }
  if (capacity) settle(ride, (frontsM) => meetings.note(frontsM));
  // A station that dispatches with another holds its train for as long as that one takes.
  if (capacity && operation.dispatch) meetings.noteAnyTiming(capacity.blocks.map(({ rails }) => rails));
  return meetings.findings();
}

export function circulationOf(ride: OperatedRide): Circulation {
  let known: Capacity | null | undefined;
  return {
    get capacity() {
      if (known === undefined) known = capacityOf(ride);
      return known;
    },
    get findings() {
      // A lone train's capacity takes more laps to find, and can show no fault.
      const capacity = ride.operation.trains > 1 ? this.capacity : null;
      // A fault on the first lap is among the ride's own findings.
      const laterFault = ride.trafficFault ? null : capacity?.finding;
      return [...(laterFault ? [laterFault] : []), ...meetingFindingsOf(ride, capacity)];
    },
  };
}
