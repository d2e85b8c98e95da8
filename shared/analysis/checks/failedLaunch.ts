// A train that rolls back from a failed launch, and is not caught.

import type { Track } from '../../build';
import { type FailedLaunch, STEP_S, type Zone } from '../../dynamics';
import { createFault } from '../findings/fault';
import { type Finding, namedPlace, placeOf } from '../findings/finding';
import { zoneName } from '../findings/zoneName';
import { obstacleName } from './traffic';

/** It leads to the launch, which is what has to change. */
export function failedLaunchFinding(track: Track, zone: Zone, failed: FailedLaunch): Finding | null {
  const { ending, endM, endMps, step } = failed;
  if (ending.kind === 'caught' || ending.kind === 'valleys' || ending.kind === 'no-rollback') return null;
  const cause =
    ending.kind === 'hits-switch'
      ? { cause: ending.kind, switch: obstacleName(track, ending), isMoving: ending.isMoving }
      : { cause: ending.kind, ...namedPlace(track, endM) };
  return {
    ...createFault('failed-launch', { ...cause, launch: zoneName(track, zone), value: endMps, limit: 0, unit: 'm/s' }),
    ...placeOf(track, (zone.startM + zone.endM) / 2, step * STEP_S),
  };
}
