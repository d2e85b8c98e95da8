// Whether wooden structure holds, and carries, track that was not drawn for it.
import { test } from '@playwright/test';
import { mean, sum } from 'd3-array';
import { structureOf } from '../../shared/analysis/structure/structureOf';
import { storedCircuits } from '../support/park';
import { rideOnSite } from '../support/sites';
import { inWood } from '../support/woodenRides';
import { report } from './figures';

test('seeded circuits in wood', () => {
  test.setTimeout(1_800_000);
  const structures = storedCircuits(5).map((design) => {
    const { supports, loads } = structureOf(rideOnSite(inWood(design)));
    const bents = loads.supports.filter((_, index) => supports[index].type === 'bent');
    return { share: bents.length / supports.length, overloaded: bents.filter(({ utilisation }) => utilisation > 1) };
  });
  report('Supports that are timber', 100 * mean(structures, ({ share }) => share), '%', { atLeast: 95 });
  report(
    'Bents that are overloaded',
    sum(structures, ({ overloaded }) => overloaded.length),
    '',
    { atMost: 0 },
  );
});
