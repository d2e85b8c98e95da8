import { quoted } from '../../core';
import { rowCount } from '../../dynamics';
import type { Report, Summary } from './report';

/** How a ride ended, in a few words. */
export function describeOutcome({ outcome, hasLapped, endsInStation, isTestPiece, leavesRoute }: Summary): string {
  if (leavesRoute) return 'Cannot keep to its route';
  switch (outcome) {
    case 'completed':
      if (hasLapped) return 'Completes the circuit';
      if (endsInStation) return 'Shuttles back to the station';
      return isTestPiece ? 'Runs the whole test piece' : 'Runs off the open end';
    case 'valleyed':
      return 'Does not get round';
    case 'stopped':
      return 'Is stopped on the way';
    case 'ran-off-end':
      return 'Rolls off the start';
    case 'timed-out':
      return 'Never comes to rest';
  }
}

/** For a ride that fails; otherwise null. */
export function describeFiguresEnd({ outcome, rideTime }: Summary): string | null {
  return outcome === 'completed' ? null : `Figures stop at ${rideTime.endS.toFixed(1)} s, where it fails.`;
}

/** The reported seat, such as "row 3 of 6". */
export function describeSeat({ row, seat, train, sensor }: Pick<Report, 'row' | 'seat' | 'train' | 'sensor'>): string {
  if (sensor) return `the sensor ${quoted(sensor.name)}`;
  return `${seat === null ? '' : `seat ${seat} in `}row ${row} of ${rowCount(train)}`;
}
