// Why a layout cannot run all of its trains.
import { quoted } from '../errors';
import type { Block } from '../ride/blocks';
import type { TrafficFault } from '../ride/traffic';
import { trainLengthM } from '../ride/train';
import type { Track } from '../track/buildTrack';
import { describeSpeed } from '../units';
import { describePlace, error, type Finding, placeAtStep, placeOnRide } from './finding';
import type { Ride } from './findings';
import { shortfallAt } from './shortfall';
import { zoneName } from './zoneName';

/** A block goes by the name of the device on which its train waits. */
export const blockName = (track: Track, { hold }: Block): string => zoneName(track, hold.zone, hold.frontM);

export function trafficFinding(ride: Ride, trains: number, fault: TrafficFault): Finding {
  const { track, train } = ride;
  const rule = error('blocks');
  switch (fault.kind) {
    case 'no-circuit':
      return {
        ...rule,
        message: `${trains} trains need a closed circuit with a station, on which no train runs backwards.`,
        value: trains,
        limit: 1,
        unit: 'trains',
        hint: 'Run one train, or close the circuit and do without swing launches.',
        ...placeAtStep(ride, 0),
      };
    case 'too-few-blocks':
      return {
        ...rule,
        message: `${trains} trains need ${trains + 1} blocks, and the circuit has ${fault.blockCount}.`,
        value: trains,
        limit: Math.max(1, fault.blockCount - 1),
        unit: 'trains',
        hint: 'Add a block brake, or run fewer trains. Close circuit lays a return with all the blocks that are needed.',
        ...placeAtStep(ride, 0),
      };
    case 'short-block': {
      const [room, length] = [Math.max(0, fault.roomM), trainLengthM(train)].map((metres) => `${metres.toFixed(1)} m`);
      return {
        ...rule,
        message: `The block that ends in ${quoted(blockName(track, fault.block))} has ${room} of room for a train of ${length}.`,
        value: fault.roomM,
        limit: trainLengthM(train),
        unit: 'm',
        hint: 'Move the ends of the block apart, or shorten the train.',
        ...placeOnRide(ride, fault.block.hold.frontM),
      };
    }
    case 'overrun': {
      const name = quoted(blockName(track, fault.block));
      return {
        ...rule,
        message: `${name} cannot stop a train, which would enter the taken block ahead at ${describeSpeed(fault.speedMps)}.`,
        value: fault.speedMps,
        limit: 0,
        unit: 'm/s',
        hint: 'Make the brake longer or stronger, or slow the train before it.',
        ...placeOnRide(ride, fault.block.hold.frontM),
      };
    }
    case 'stall': {
      const shortfall = shortfallAt(ride.course, train, fault.frontM);
      return {
        ...rule,
        message: `A train that has waited for a block gets no further than ${describePlace(track, fault.frontM)}.`,
        value: shortfall.heightM,
        limit: 0,
        unit: 'm',
        hint: 'Raise the block brake before this place, or lower what follows it.',
        ...placeOnRide(ride, fault.frontM),
        shortfall,
      };
    }
  }
}
