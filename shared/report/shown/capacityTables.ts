// A ride's capacity, and what limits it.
import type { BlockUse, Capacity } from '../../analysis';
import { quoted, type Units } from '../../core';
import { figuresIn, type ShownColumn, textColumn } from './shownColumns';

export const CAPACITY_CAVEAT = 'With every seat taken, and no delays.';

/** If standing is most of a block's time, another block brake would not help. */
const isMostlyStanding = ({ standS, occupiedS }: BlockUse): boolean => standS >= occupiedS / 2;

/** Two blocks that are taken in turn may be limited by the way in that they share, and not by their own time. */
const isLimitedByWayIn = ({ isInTurn, leastIntervalS, occupiedS, resetS }: BlockUse): boolean =>
  isInTurn && leastIntervalS > (occupiedS + resetS) / 2;

/** Trains that come this much less often than any one block would allow are holding each other up all the way round. */
const CROWDED = 1.2;

const isCrowded = ({ limitedBy, limitingBlock, intervalS }: Capacity): boolean =>
  limitedBy === 'blocks' && limitingBlock !== null && intervalS > CROWDED * limitingBlock.leastIntervalS;

function describeLimit(capacity: Capacity): string {
  const { limitedBy, limitingBlock: block } = capacity;
  if (limitedBy === 'dispatch') return 'Shared dispatch';
  if (limitedBy === 'trains') return 'Trains';
  if (isCrowded(capacity)) return 'Blocks';
  if (block?.kind === 'moving-track') return 'Moving track';
  return block?.kind === 'station' && isMostlyStanding(block) && !isLimitedByWayIn(block) ? 'Station dwell' : 'Blocks';
}

export const capacityTitle = ({ finding }: Capacity): string => (finding ? 'Capacity with one train' : 'Capacity');

function describeUse(block: BlockUse, units: Units): string {
  const { name, kind, occupiedS, standS, resetS, isInTurn, leastIntervalS } = block;
  const inSeconds = (durationS: number): string => units.format(durationS, 's');
  if (isLimitedByWayIn(block))
    return `The way into ${quoted(name)}, which both share, is taken for ${inSeconds(leastIntervalS)} by each train`;
  const subject = kind === 'station' && !isInTurn ? 'The station’s block' : `The block that ends in ${quoted(name)}`;
  const mover = kind === 'moving-track' ? 'its track to move back' : 'its switch';
  return [
    `${subject} is taken for ${inSeconds(occupiedS)} by ${isInTurn ? 'every other' : 'each'} train`,
    kind === 'station' && `${inSeconds(standS)} of it in dwell`,
    (kind === 'platform' || kind === 'stop') && `${inSeconds(standS)} of it at rest`,
    resetS > 0 && `with ${inSeconds(resetS)} more for ${mover}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function cureFor(block: BlockUse): string {
  if (isLimitedByWayIn(block)) return 'Put a block brake just before the switch, or make the switch faster.';
  if (block.kind === 'moving-track')
    return 'Make the track move faster or pause for less, or put a block brake just before it.';
  if (isMostlyStanding(block)) return block.kind === 'station' ? 'Shorten the dwell.' : 'Shorten the stop there.';
  if (block.isSharedWithNext)
    return 'It shares rails with the next block, so put block brakes just before and just after those rails.';
  return block.hasTurnBack
    ? 'No brake can split a swing, so put block brakes just before its switch and just after its hill.'
    : 'Shorten the block, or split it with a block brake.';
}

/** What limits the capacity, and what would raise it. */
export function capacityAdvice(capacity: Capacity, units: Units): string {
  const { limitedBy, limitingBlock, hasRoom, finding, waitsFor } = capacity;
  if (waitsFor)
    return `The station waits for ${quoted(waitsFor)}, which it dispatches with. Raise that one’s capacity.`;
  if (!limitingBlock) return 'A ride that runs backwards has one block, and so runs one train.';
  const limit = describeUse(limitingBlock, units);
  if (isCrowded(capacity)) return `${limit}, but too few blocks are free. Add a block brake, or try one train fewer.`;
  if (limitedBy === 'blocks') return `${limit}, and trains wait for it. ${cureFor(limitingBlock)}`;
  const { leastIntervalS, occupiedS } = limitingBlock;
  const often = leastIntervalS === occupiedS ? 'that' : `every ${units.format(leastIntervalS, 's')}`;
  const ceiling = `${limit}, so no number of trains could be dispatched more often than ${often}.`;
  if (finding) return ceiling;
  const room = hasRoom ? 'There are blocks enough for another train.' : 'Another train would need another block brake.';
  return `${ceiling} ${room}`;
}

export function capacityFigures(capacity: Capacity, units: Units): Record<string, string> {
  return {
    'Riders an hour': units.format(capacity.ridersPerHour, ''),
    Trains: `${capacity.trains} × ${capacity.seatsPerTrain} seats`,
    'Dispatch every': units.format(capacity.intervalS, 's'),
    'Station dwell': units.format(capacity.dwellS, 's'),
    'Limited by': describeLimit(capacity),
  };
}

export function blockColumns({ blocks, limitingBlock, limitedBy }: Capacity, units: Units): ShownColumn<BlockUse>[] {
  const figure = figuresIn<BlockUse>(units);
  const isPlain = blocks.every(({ leastIntervalS, occupiedS }) => leastIntervalS === occupiedS);
  return [
    textColumn('Block that ends in', (block) =>
      block === limitingBlock
        ? `${block.name} (${limitedBy === 'blocks' ? 'limiting' : 'the slowest block'})`
        : block.name,
    ),
    figure('From', 'm', 0, ({ startM }) => startM),
    figure('To', 'm', 0, ({ endM }) => endM),
    figure('Taken for', 's', 1, ({ occupiedS }) => occupiedS),
    ...(isPlain ? [] : [figure('Per dispatch', 's', 1, ({ leastIntervalS }) => leastIntervalS)]),
  ];
}
