// All the trains, lap after lap: how many riders they carry, and whether they keep clear of each other.

import { TrainMeetings } from '../clearance/TrainMeetings';
import type { Finding } from '../findings/finding';
import type { OperatedRide } from '../ride/ride';
import { type Capacity, capacityOf, settle } from './capacity';

export interface Circulation {
  capacity: Capacity | null;
  /** Computed when it is read. */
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
  if (operation.trains > 1 && capacity) settle(ride, (frontsM) => meetings.note(frontsM));
  // A station that dispatches with another holds its train for as long as that one takes.
  if (operation.trains > 1 && capacity && operation.dispatch)
    meetings.noteAnyTiming(capacity.blocks.map(({ rails }) => rails));
  return meetings.findings();
}

export function circulationOf(ride: OperatedRide): Circulation {
  const capacity = capacityOf(ride);
  return {
    capacity,
    get findings() {
      // A fault on the first lap is among the ride's own findings.
      const laterFault = ride.trafficFault ? null : capacity?.finding;
      return [...(laterFault ? [laterFault] : []), ...meetingFindingsOf(ride, capacity)];
    },
  };
}
