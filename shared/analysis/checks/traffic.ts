// Why a layout cannot run all of its trains, or one cannot keep to its route.

import type { Track } from '../../build';
import { quoted } from '../../core';
import type { Block, Obstacle, RouteFault, TrafficFault } from '../../dynamics';
import { trainLengthM } from '../../dynamics';
import { createFault, type Fault } from '../findings/fault';
import { type Finding, findingAt, namedPlace, placeAtStep, placeOf, sectionNameAt } from '../findings/finding';
import { zoneName } from '../findings/zoneName';
import type { Ride } from '../ride/ride';
import { shortfallAt } from '../ride/shortfall';
import type { Measure } from '../rules/rule';

/** A block goes by the name of the device on which its train waits. */
export const blockName = (track: Track, { hold }: Block): string =>
  hold ? zoneName(track, hold.zone, hold.frontM) : 'The open end';

function labelOfSection({ sections }: Track, id: string | undefined): string {
  return sections.find(({ section }) => section.id === id)?.label ?? '';
}

export function movingName(track: Track, obstacle: Exclude<Obstacle, { train: number }>): string {
  const { switches = [], carriages = [] } = track.network ?? {};
  const { sectionId } = 'switch' in obstacle ? switches[obstacle.switch] : carriages[obstacle.carriage];
  return labelOfSection(track, sectionId);
}

/** Trains are numbered from 1, the ridden one first. */
export const obstacleName = (track: Track, obstacle: Obstacle): string =>
  'train' in obstacle ? `train ${obstacle.train + 1}` : quoted(movingName(track, obstacle));

function routeFaultOf({ track, train }: Ride, fault: RouteFault): Fault {
  const { frontM, speedMps } = fault;
  if (fault.kind === 'no-turn') {
    const cause = fault.isDeadEnd ? 'buffer' : 'no-turn';
    return createFault('off-route', { cause, value: speedMps, limit: 0, unit: 'm/s', ...namedPlace(track, frontM) });
  }
  if ('rails' in fault) {
    const [value, limit] = [fault.rails.endM - fault.rails.startM, trainLengthM(train)];
    const section = sectionNameAt(track, (fault.rails.startM + fault.rails.endM) / 2);
    return createFault('off-route', { cause: fault.kind, value, limit, unit: 'm', section });
  }
  const section = labelOfSection(track, track.network?.switches[fault.switch].sectionId);
  if (fault.kind === 'back-over-switch')
    return createFault('off-route', { cause: fault.kind, value: speedMps, limit: 0, unit: 'm/s', section });
  return fault.kind === 'late-switch'
    ? createFault('late-switch', { value: fault.lateS, limit: 0, unit: 's', section })
    : createFault('off-route', { cause: fault.kind, value: fault.shortM, limit: 0, unit: 'm', section });
}

/** A fault that is about a switch or moving track leads to that section, wherever the train is. */
function routeFinding(ride: Ride, fault: RouteFault): Finding {
  const { track, run } = ride;
  const atM = 'rails' in fault ? (fault.rails.startM + fault.rails.endM) / 2 : fault.frontM;
  const finding = findingAt(ride, atM, routeFaultOf(ride, fault));
  const sectionId = 'switch' in fault ? track.network?.switches[fault.switch].sectionId : undefined;
  const halt = run.isHalted && placeOf(track, atM, placeAtStep(ride, run.frontM.length - 1).timeS);
  return { ...finding, ...(halt && { ...halt, isUnreached: undefined }), ...(sectionId && { sectionId }) };
}

export function trafficFinding(ride: Ride, trains: number, fault: TrafficFault): Finding {
  const { track, train } = ride;
  const atStart = placeAtStep(ride, 0);
  const atEndOf = (block: Block, found: Fault): Finding => findingAt(ride, block.hold?.frontM ?? 0, found);
  switch (fault.kind) {
    case 'no-circuit':
      return { ...createFault('blocks', { cause: fault.kind, value: trains, limit: 1, unit: 'trains' }), ...atStart };
    case 'too-few-blocks': {
      const { kind: cause, blockCount } = fault;
      const limit = Math.max(1, blockCount - 1);
      return { ...createFault('blocks', { cause, value: trains, limit, unit: 'trains', blockCount }), ...atStart };
    }
    case 'short-block': {
      const measure: Measure = { value: fault.roomM, limit: trainLengthM(train), unit: 'm' };
      const block = blockName(track, fault.block);
      return atEndOf(fault.block, createFault('blocks', { cause: fault.kind, ...measure, block }));
    }
    case 'overrun': {
      const measure: Measure = { value: fault.speedMps, limit: 0, unit: 'm/s' };
      const moving = 'train' in fault.obstacle ? undefined : obstacleName(track, fault.obstacle);
      const block = blockName(track, fault.block);
      return atEndOf(fault.block, createFault('blocks', { cause: fault.kind, ...measure, block, moving }));
    }
    case 'deadlock': {
      const waits = fault.waits.map((wait) => ({
        train: wait.train + 1,
        block: blockName(track, wait.block),
        waitsFor: obstacleName(track, wait.obstacle),
        isOnSwitch: 'switch' in wait.obstacle,
      }));
      const count = waits.length;
      const measure: Measure = { value: count, limit: count - 1, unit: 'trains' };
      return atEndOf(fault.waits[0].block, createFault('blocks', { cause: fault.kind, ...measure, waits }));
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
    default:
      return routeFinding(ride, fault);
  }
}
