// Which of several coasters a verdict is about.
import type { ReactNode } from 'react';
import { VERDICT_LABELS } from '../../../shared/report';
import { useChosenCoaster, useCoasters } from '../../state/document/documentStore';
import { VerdictIcon } from '../../view/findings/Verdict';
import { type CoasterVerdict, useCoastersAtFault } from './judgement';

/** Names those that decide the design's verdict. */
export function describeAtFault(atFault: readonly CoasterVerdict[]): string {
  const failing = atFault.filter(({ verdict }) => verdict === 'fail');
  const names = (failing.length > 0 ? failing : atFault).map(({ name }) => name);
  if (names.length === 0) return '';
  const [ofOne, ofSeveral] = failing.length > 0 ? ['fails', 'fail'] : ['is not judged', 'are not judged'];
  return `${new Intl.ListFormat('en-GB').format(names)} ${names.length === 1 ? ofOne : ofSeveral}.`;
}

/** Among several coasters it says which are at fault, and whose the outcome is. */
export function useNamedOutcome(outcome: string): string {
  const [coasters, { name }, atFault] = [useCoasters(), useChosenCoaster(), useCoastersAtFault()];
  return coasters.length === 1 ? outcome : `${describeAtFault(atFault)} ${name}: ${outcome}`.trimStart();
}

/** For a coaster's row in the list. One that is not at fault has none. */
export function CoasterBadge({ coasterId }: { coasterId: string }): ReactNode {
  const atFault = useCoastersAtFault().find(({ id }) => id === coasterId);
  if (!atFault) return null;
  const label = `${atFault.name}: ${VERDICT_LABELS[atFault.verdict]}`;
  return (
    <span className="verdict-badge" role="img" aria-label={label} title={label}>
      <VerdictIcon verdict={atFault.verdict} />
    </span>
  );
}
