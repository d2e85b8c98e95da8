import type { Summary } from './report';

/** How a ride ended, in a few words. */
export function describeOutcome({ outcome, isClosed, findings }: Summary): string {
  switch (outcome) {
    case 'completed':
      if (findings.some(({ rule }) => rule === 'shuttle')) return 'Completes a shuttle trip';
      return isClosed ? 'Completes the circuit' : 'Reaches the open end';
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
