// The rider limits in every seat of the train, for the whole of its ride.

import { betweenEntries, extremesOf } from '../../core';
import { rowSetbackM, STEP_S, STEPS_PER_SECOND, seatCount } from '../../dynamics';
import type { Span } from '../../geometry';
import { breachFault } from '../findings/fault';
import { type Finding, placeOf, sectionNameAt } from '../findings/finding';
import { type Breach, delayed } from '../limits/breach';
import { type LimitCheck, limitChecksFor } from '../limits/checkLimits';
import { restraintOf } from '../limits/curves';
import { eventsOf } from '../limits/events';
import { beforeFilterS } from '../ride/filter';
import type { SeatedRide } from '../ride/ride';
import { CarSeats, type Seat } from '../seats/CarSeats';
import { everyCar, filterInPlace } from '../seats/everyCar';

/** Breaches this close along the track are one event. */
const ONE_EVENT_M = 3;

interface SeatBreach {
  breach: Breach;
  row: number;
  seat: number;
  /** Whether only the corner seats of its car were checked there. */
  isCornersOnly: boolean;
}

/** Seat by seat. */
function breachesInCar(car: CarSeats, checks: readonly LimitCheck[]): SeatBreach[] {
  const risks = checks.flatMap((check) => check.windowsIn(car.bounds).map((window) => ({ check, window })));
  const corners = car.seats.filter(({ isCorner }) => isCorner);
  const isThorough = corners.length === car.seats.length || car.canAfford(risks.map(({ window }) => window));
  const breaches = risks.flatMap(({ check, window }) => {
    const breachesIn = (seats: readonly Seat[]): SeatBreach[] =>
      seats.flatMap((seat) =>
        check.run(car.forcesOn(seat, check.axes, window)).map((breach) => ({
          breach: delayed(breach, window.first * STEP_S),
          row: seat.row,
          seat: seat.seat,
          isCornersOnly: seats === corners,
        })),
      );
    const inCorners = isThorough ? [] : breachesIn(corners);
    return inCorners.length > 0 ? inCorners : breachesIn(car.seats);
  });
  return breaches.sort((a, b) => a.row - b.row || a.seat - b.seat);
}

const areInOnePlace = (one: Span, other: Span): boolean =>
  one.startM <= other.endM + ONE_EVENT_M && other.startM <= one.endM + ONE_EVENT_M;

/** A finding for each event, in the seat that it is worst in. */
export function limitFindingsOf(ride: SeatedRide): Finding[] {
  const { track, run, train } = ride;
  const rowAtM = (row: number, filteredS: number): number =>
    betweenEntries(run.frontM, beforeFilterS(filteredS) * STEPS_PER_SECOND) - rowSetbackM(train, row);
  const placed = ({ breach, row, seat, isCornersOnly }: SeatBreach): SeatBreach & Span => {
    const { min, max } = extremesOf([breach.startS, breach.worstS, breach.endS].map((timeS) => rowAtM(row, timeS)));
    return { breach, row, seat, isCornersOnly, startM: min, endM: max };
  };

  const checks = limitChecksFor(STEPS_PER_SECOND, restraintOf(train));
  const seats = new CarSeats(train, run.frontM.length);
  const breaches: (SeatBreach & Span)[] = [];
  for (const [car, forces] of everyCar(ride)) {
    for (const breach of breachesInCar(seats.moveTo(car, filterInPlace(forces)), checks)) breaches.push(placed(breach));
  }
  return eventsOf(breaches, areInOnePlace).map(({ worst: { breach, row, seat }, members }) => {
    const distanceM = rowAtM(row, breach.worstS);
    const fault = breachFault(breach, {
      row,
      seat: train.seatsPerRow > 1 ? seat : null,
      section: sectionNameAt(track, distanceM),
      affectedCount: new Set(members.map((member) => `${member.row} ${member.seat}`)).size,
      seatCount: seatCount(train),
      mayAffectMore: members.some(({ isCornersOnly }) => isCornersOnly),
    });
    return { ...fault, ...placeOf(track, distanceM, beforeFilterS(breach.worstS)), row, seat };
  });
}
