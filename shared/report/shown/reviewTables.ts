// How a ride runs through the day: its capacity, and the cases and margins of a review.
import type { BlockUse, BrakePass, Capacity, CaseRow, CrestPass, InCase, LaunchEnding } from '../../analysis';
import type { Units } from '../../core';
import { quoted } from '../../core';
import type { Outcome } from '../../dynamics';
import { describeTally } from './findingText';
import { figuresIn, type ShownColumn, textColumn } from './shownColumns';

export const CAPACITY_CAVEAT = 'With every seat taken, and no delays.';

const OUTCOME_LABELS: Record<Outcome, string> = {
  completed: 'Completes',
  valleyed: 'Stalls',
  stopped: 'Stops',
  'ran-off-end': 'Rolls off',
  'timed-out': 'Never ends',
};

const ENDING_LABELS: Record<LaunchEnding, string> = {
  caught: 'Is caught',
  valleys: 'Valleys',
  'no-rollback': 'No rollback',
  'not-reached': 'Not reached',
  'leaves-block': 'Leaves its block',
  'hits-switch': 'Hits a switch',
  'leaves-rails': 'Rolls off',
};

/** If the station is the limit, another block brake would not help. */
const isLimitedByDwell = ({ limitedBy, limitingBlock, dwellS }: Capacity): boolean =>
  limitedBy === 'blocks' && limitingBlock !== null && limitingBlock.isStation && dwellS >= limitingBlock.occupiedS / 2;

function describeLimit(capacity: Capacity): string {
  if (isLimitedByDwell(capacity)) return 'Station dwell';
  if (capacity.limitedBy === 'dispatch') return 'Shared dispatch';
  return capacity.limitedBy === 'trains' ? 'Trains' : 'Blocks';
}

export const capacityTitle = ({ finding }: Capacity): string => (finding ? 'Capacity with one train' : 'Capacity');

/** What limits the capacity, and what would raise it. */
export function capacityAdvice(capacity: Capacity, units: Units): string {
  const { limitedBy, limitingBlock, blocks, trains, dwellS, finding, waitsFor } = capacity;
  if (waitsFor)
    return `The station waits for ${quoted(waitsFor)}, which it dispatches with. Raise that one’s capacity.`;
  if (!limitingBlock) return 'A ride that runs backwards has one block, and so runs one train.';
  const { name, occupiedS, isStation } = limitingBlock;
  const taken = `is taken for ${units.format(occupiedS, 's')} by each train`;
  const limit = isStation
    ? `The station’s block ${taken}, ${units.format(dwellS, 's')} of it in dwell`
    : `The block that ends in ${quoted(name)} ${taken}`;
  if (limitedBy === 'blocks') {
    const fix = isLimitedByDwell(capacity)
      ? 'Shorten the dwell.'
      : 'Shorten the block, or split it with a block brake.';
    return `${limit}, and trains wait for it. ${fix}`;
  }
  const ceiling = `${limit}, so no number of trains could be dispatched more often than that.`;
  if (finding) return ceiling;
  const hasRoom = trains + 1 < blocks.length;
  return `${ceiling} ${hasRoom ? 'There are blocks enough for another train.' : 'Another train would need another block brake.'}`;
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

export function blockColumns({ limitingBlock, limitedBy }: Capacity, units: Units): ShownColumn<BlockUse>[] {
  const figure = figuresIn<BlockUse>(units);
  return [
    textColumn('Block that ends in', (block) =>
      block === limitingBlock
        ? `${block.name} (${limitedBy === 'blocks' ? 'limiting' : 'the slowest block'})`
        : block.name,
    ),
    figure('From', 'm', 0, ({ startM }) => startM),
    figure('To', 'm', 0, ({ endM }) => endM),
    figure('Taken for', 's', 1, ({ occupiedS }) => occupiedS),
  ];
}

export function caseColumns(): ShownColumn<CaseRow>[] {
  return [
    textColumn('Case', ({ reviewCase }) => reviewCase.label),
    { heading: 'Train', cell: ({ outcome, ending }) => (ending ? ENDING_LABELS[ending] : OUTCOME_LABELS[outcome]) },
    { heading: 'Findings', cell: ({ errors, warnings }) => describeTally(errors, warnings) || 'None' },
  ];
}

export function crestColumns(units: Units): ShownColumn<InCase<CrestPass>>[] {
  const figure = figuresIn<InCase<CrestPass>>(units);
  return [
    {
      heading: 'Crest, and its slowest train',
      isText: true,
      cell: ({ name, isDriven }) => (isDriven ? `${name} (driven)` : name),
      detail: ({ caseLabel }) => caseLabel,
    },
    figure('At', 'm', 0, ({ place }) => place.distanceM),
    figure('Speed', 'm/s', 0, ({ speedMps }) => speedMps),
  ];
}

export function brakeColumns(units: Units): ShownColumn<InCase<BrakePass>>[] {
  const figure = figuresIn<InCase<BrakePass>>(units);
  return [
    {
      heading: 'Brake, and its fastest train',
      isText: true,
      cell: ({ name }) => name,
      detail: ({ caseLabel }) => caseLabel,
    },
    figure('Enters at', 'm/s', 0, ({ entryMps }) => entryMps),
    figure('Slows to', 'm/s', 0, ({ slowestMps }) => slowestMps),
    figure('Set to', 'm/s', 0, ({ releaseMps }) => releaseMps),
  ];
}
