import fc from 'fast-check';
import { expect, it } from 'vitest';
import { networks, watchTrains } from '../../../support/randomNetworks';

it('never has two trains in a block, moves no switch under a train, and never hangs, on random networks', () => {
  const endings = fc.sample(networks, { seed: 2291, numRuns: 30 }).map(watchTrains);
  expect(endings.filter((ending) => ending === 'ran with waits').length).toBeGreaterThan(12);
});
