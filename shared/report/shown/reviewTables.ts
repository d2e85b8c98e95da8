// The cases and margins of a review.
import type { BrakePass, CaseRow, CrestPass, InCase, LaunchEnding } from '../../analysis';
import type { Units } from '../../core';
import type { Outcome } from '../../dynamics';
import { describeTally } from './findingText';
import { figuresIn, type ShownColumn, textColumn } from './shownColumns';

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
