// All the trains, lap after lap: how many riders they carry, and whether they keep clear of each other.

import { TrainMeetings } from '../clearance/TrainMeetings';
import type { Finding } from '../findings/finding';
import type { OperatedRide } from '../ride/ride';
import { type Capacity, capacityOf } from './capacity';

export interface Circulation {
  capacity: Capacity | null;
  findings: Finding[];
}

export function circulationOf(ride: OperatedRide): Circulation {
  const { run, otherFrontsM, operation, trafficFault } = ride;
  const meetings = new TrainMeetings(ride, operation.trains);
  for (let step = 0; step < run.frontM.length; step++) {
    meetings.note([run.frontM[step], ...otherFrontsM.map((frontM) => frontM[step])]);
  }
  const capacity = capacityOf(ride, (frontsM) => meetings.note(frontsM));
  // A fault on the first lap is among the ride's own findings.
  const laterFault = trafficFault ? null : capacity?.finding;
  return { capacity, findings: [...(laterFault ? [laterFault] : []), ...meetings.findings()] };
}
