// Why a layout cannot run all of its trains.

import type { Track } from '../../build';
import type { Block, TrafficFault } from '../../dynamics';
import { trainLengthM } from '../../dynamics';
import { createFault } from '../findings/fault';
import { type Finding, findingAt, namedPlace, placeAtStep } from '../findings/finding';
import { zoneName } from '../findings/zoneName';
import type { Ride } from '../ride/ride';
import { shortfallAt } from '../ride/shortfall';
import type { Measure } from '../rules/rule';

/** A block goes by the name of the device on which its train waits. */
export const blockName = (track: Track, { hold }: Block): string => zoneName(track, hold.zone, hold.frontM);

export function trafficFinding(ride: Ride, trains: number, fault: TrafficFault): Finding {
  const { track, train } = ride;
  const atStart = placeAtStep(ride, 0);
  switch (fault.kind) {
    case 'no-circuit':
      return { ...createFault('blocks', { cause: fault.kind, value: trains, limit: 1, unit: 'trains' }), ...atStart };
    case 'too-few-blocks': {
      const { kind: cause, blockCount } = fault;
      const limit = Math.max(1, blockCount - 1);
      return { ...createFault('blocks', { cause, value: trains, limit, unit: 'trains', blockCount }), ...atStart };
    }
    case 'short-block':
    case 'overrun': {
      const measure: Measure =
        fault.kind === 'overrun'
          ? { value: fault.speedMps, limit: 0, unit: 'm/s' }
          : { value: fault.roomM, limit: trainLengthM(train), unit: 'm' };
      const block = blockName(track, fault.block);
      return findingAt(ride, fault.block.hold.frontM, createFault('blocks', { cause: fault.kind, ...measure, block }));
    }
    case 'stall': {
      const shortfall = shortfallAt(ride.course, train, fault.frontM);
      const place = namedPlace(track, fault.frontM);
      const stall = createFault('blocks', {
        cause: fault.kind,
        value: shortfall.heightM,
        limit: 0,
        unit: 'm',
        ...place,
      });
      return { ...findingAt(ride, fault.frontM, stall), shortfall };
    }
  }
}
