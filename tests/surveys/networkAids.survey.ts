// Every editing aid on every section of some coasters with switches and moving track.
import { test } from '@playwright/test';
import { aidTrials, faultsOfTrial } from '../support/aidTrials';
import { report } from './figures';

test('networkAids: every aid on every section', () => {
  const trials = aidTrials();
  const faulty = trials.filter((trial) => faultsOfTrial(trial).length > 0);
  report(`Of ${trials.length} uses, those that break the layout or move other rails`, faulty.length, '', { atMost: 0 });
});
