// How a ride runs through the day: its capacity, and the cases and margins of a review.
import type { BlockUse, Capacity } from '../analysis/capacity';
import type { BrakePass, CrestPass } from '../analysis/review/margins';
import type { CaseRow, InCase } from '../analysis/review/review';
import type { Outcome } from '../ride/simulate';
import { describeTally } from './findingText';
import { figuresIn, NO_VALUE, type ShownColumn, textColumn } from './shownColumns';
import type { Units } from './shownUnits';

export const CAPACITY_CAVEAT = 'With every seat taken, and no delays.';

const OUTCOME_LABELS: Record<Outcome, string> = {
  completed: 'Completes',
  valleyed: 'Stalls',
  stopped: 'Stops',
  'ran-off-end': 'Rolls off',
  'timed-out': 'Never ends',
};

export function capacityFigures(capacity: Capacity, units: Units): Record<string, string> {
  return {
    'Riders an hour': units.format(capacity.ridersPerHour, ''),
    Trains: `${capacity.trains} × ${capacity.seatsPerTrain} seats`,
    'Dispatch every': units.format(capacity.intervalS, 's'),
    'Station dwell': units.format(capacity.dwellS, 's'),
    'Limited by': capacity.limitedBy === 'trains' ? 'Trains' : 'Blocks',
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

function describeJourney({ reviewCase, outcome, errors }: CaseRow): string {
  if (reviewCase.kind === 'stop' && errors > 0) return 'Runs through';
  return outcome ? OUTCOME_LABELS[outcome] : NO_VALUE;
}

export function caseColumns(): ShownColumn<CaseRow>[] {
  return [
    textColumn('Case', ({ reviewCase }) => reviewCase.label),
    { heading: 'Train', cell: describeJourney },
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
