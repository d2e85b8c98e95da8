// Every seat of the train: the spread of its forces, and the limits in each.
import type { Train } from '../design/settings';
import { quoted } from '../errors';
import { betweenEntries, type Extremes, extremesOf } from '../math/scalar';
import { STEPS_PER_SECOND } from '../ride/clock';
import { type CarForces, forcesAtOffset, forcesByCar, mapCarForces, rowsOfCar } from '../ride/everySeat';
import { AXES, type Axis, createForces, type Forces, onSeatAxes, perAxis } from '../ride/seatForces';
import { rowPlace, rowSetbackM, seatCount, seatLeftM } from '../ride/train';
import type { Span } from '../track/bones';
import { beforeFilterS, lowPassInPlace } from './filter';
import { type Finding, placeOf, type Ridden, sectionNameAt } from './finding';
import type { Breach } from './limits/breach';
import { checkLimits } from './limits/checkLimits';
import { restraintOf } from './limits/curves';
import { eventsOf } from './limits/events';
import { type Bounds, mayBreach } from './limits/screening';
import { breachFault } from './limits/wording';

/** Breaches this close along the track are one event. */
const ONE_EVENT_M = 3;

/** A ride that never ends only repeats itself, and a long train would take a minute to check all through it. */
const ENDLESS_RIDE_STEPS = 120 * STEPS_PER_SECOND;

export interface SeatedRide extends Ridden {
  train: Train;
}

export interface SeatForces {
  row: number;
  /** From 1 at the left of the car. */
  seat: number;
  /** On the rider's axes. The next seat overwrites these columns. */
  forces: Forces;
}

/** On the rider's axes. The filter is linear, so a car is filtered once for all of its seats. */
function* everyCar({ track, run, train }: SeatedRide, kind: 'raw' | 'filtered'): Generator<[number, CarForces]> {
  const prepared = (forces: Forces): Forces => {
    if (kind === 'filtered') for (const axis of AXES) lowPassInPlace(forces[axis], STEPS_PER_SECOND);
    return onSeatAxes(forces, train.seating);
  };
  for (const [car, forces] of forcesByCar(track.bones, run, train)) yield [car, mapCarForces(forces, prepared)];
}

function* seatsOfCar(train: Train, car: number, forces: CarForces, out: Forces): Generator<SeatForces> {
  for (const { row, onCentreLine, perMetreLeft } of rowsOfCar(train, car, forces)) {
    for (let seat = 1; seat <= train.seatsPerRow; seat++) {
      yield { row, seat, forces: forcesAtOffset(onCentreLine, perMetreLeft, seatLeftM(train, seat - 1), out) };
    }
  }
}

/** Each seat in turn. */
export function* everySeat(ride: SeatedRide, kind: 'raw' | 'filtered'): Generator<SeatForces> {
  const columns = createForces(ride.run.frontM.length);
  for (const [car, forces] of everyCar(ride, kind)) yield* seatsOfCar(ride.train, car, forces, columns);
}

type Range = [least: Float64Array, most: Float64Array];

/** Widens a pair of columns by a gradient's change over a distance either way. They may be the ones it starts from. */
function widen(from: Range, gradient: Float64Array, distanceM: number, out: Range): void {
  const [fromLeast, fromMost] = from;
  const [least, most] = out;
  for (let step = 0; step < gradient.length; step++) {
    const spreadG = Math.abs(distanceM * gradient[step]);
    least[step] = fromLeast[step] - spreadG;
    most[step] = fromMost[step] + spreadG;
  }
}

/** The force is linear across a car and along it, so it is least and greatest in the corner seats. */
function boundCar(train: Train, { middle, perMetreLeft, perMetreAhead }: CarForces, out: Bounds): Bounds {
  for (const axis of AXES) {
    const range: Range = [out.least[axis], out.most[axis]];
    widen([middle[axis], middle[axis]], perMetreLeft[axis], seatLeftM(train, 0), range);
    if (perMetreAhead) widen(range, perMetreAhead[axis], rowPlace(train, 1).aheadM, range);
  }
  return out;
}

/** Filtered. It leaves out the cars in which no seat can be past a limit, which are most. */
function* seatsAtRisk(ride: SeatedRide): Generator<SeatForces> {
  const { train, run } = ride;
  const bounds = { least: createForces(run.frontM.length), most: createForces(run.frontM.length) };
  for (const [car, forces] of everyCar(ride, 'filtered')) {
    if (!mayBreach(boundCar(train, forces, bounds), STEPS_PER_SECOND, restraintOf(train))) continue;
    yield* seatsOfCar(train, car, forces, bounds.most);
  }
}

interface SeatBreach extends Span {
  breach: Breach;
  row: number;
  seat: number;
}

const areInOnePlace = (one: Span, other: Span): boolean =>
  one.startM <= other.endM + ONE_EVENT_M && other.startM <= one.endM + ONE_EVENT_M;

/** A finding for each event, in the seat that it is worst in. */
export function limitFindingsOf({ track, run: wholeRun, train }: SeatedRide): Finding[] {
  const frontM = wholeRun.outcome === 'timed-out' ? wholeRun.frontM.subarray(0, ENDLESS_RIDE_STEPS) : wholeRun.frontM;
  const run = { ...wholeRun, frontM };
  const rowAtM = (row: number, filteredS: number): number =>
    betweenEntries(run.frontM, beforeFilterS(filteredS) * STEPS_PER_SECOND) - rowSetbackM(train, row);
  const placed = (breach: Breach, row: number, seat: number): SeatBreach => {
    const { min, max } = extremesOf([breach.startS, breach.worstS, breach.endS].map((timeS) => rowAtM(row, timeS)));
    return { breach, row, seat, startM: min, endM: max };
  };

  const breaches: SeatBreach[] = [];
  for (const { row, seat, forces } of seatsAtRisk({ track, run, train })) {
    for (const breach of checkLimits(forces, STEPS_PER_SECOND, restraintOf(train)))
      breaches.push(placed(breach, row, seat));
  }
  return eventsOf(breaches, areInOnePlace).map(({ worst: { breach, row, seat }, members }) => {
    const distanceM = rowAtM(row, breach.worstS);
    const who = train.seatsPerRow > 1 ? `Row ${row}, seat ${seat}` : `Row ${row}`;
    const fault = breachFault(breach, who, `in ${quoted(sectionNameAt(track, distanceM))}`);
    const affected = new Set(members.map((member) => `${member.row} ${member.seat}`)).size;
    const spread = affected > 1 ? ` It affects ${affected} of the ${seatCount(train)} seats.` : '';
    const place = placeOf(track, distanceM, beforeFilterS(breach.worstS));
    return { ...fault, message: fault.message + spread, ...place, row, seat };
  });
}

/** The least and the most that any seat feels, at each step. */
export type ForceEnvelope = Record<Axis, { min: Float64Array; max: Float64Array }>;

export interface SeatExtremes {
  row: number;
  seat: number;
  g: Record<Axis, Extremes>;
}

export interface Spread {
  envelope: ForceEnvelope;
  seats: SeatExtremes[];
}

export function spreadOf(ride: SeatedRide, kind: 'raw' | 'filtered'): Spread {
  const envelope = perAxis(createForces(ride.run.frontM.length), (column) => ({
    min: column.slice().fill(Infinity),
    max: column.fill(-Infinity),
  }));
  const seats: SeatExtremes[] = [];
  for (const { row, seat, forces } of everySeat(ride, kind)) {
    seats.push({ row, seat, g: perAxis(forces, extremesOf) });
    for (const axis of AXES) {
      const { min, max } = envelope[axis];
      const values = forces[axis];
      for (let step = 0; step < values.length; step++) {
        if (values[step] < min[step]) min[step] = values[step];
        if (values[step] > max[step]) max[step] = values[step];
      }
    }
  }
  return { envelope, seats };
}
