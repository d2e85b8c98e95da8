// Automatic steel supports under seeded circuits, on each style of steel track and under each kind of train.
import { test } from '@playwright/test';
import { max, sum } from 'd3-array';
import { structureOf } from '../../shared/analysis/structure/structureOf';
import { changeSettings } from '../../shared/design';
import { TRAIN_PRESETS } from '../../shared/dynamics/train/trainPresets';
import { storedCircuits } from '../support/park';
import { rideOnSite, supportsOnSite } from '../support/sites';
import { crossingsOf, longestUnbracedM } from '../support/supportFaults';
import { report } from './figures';

const STYLES = ['box', 'truss', 'singleRail'];

test('supports: 25 seeded circuits', () => {
  const presets = Object.keys(TRAIN_PRESETS);
  const rides = [5, 19].flatMap(storedCircuits).map((circuit, index) => {
    const [trackStyle, preset] = [STYLES[index % STYLES.length], presets[index % presets.length]];
    const design = changeSettings(
      changeSettings(circuit, 'look', { trackStyle }),
      'train',
      TRAIN_PRESETS[preset].train,
    );
    const ride = rideOnSite(design);
    const [supports, { loads }] = [supportsOnSite(ride), structureOf(ride)];
    const overloaded = loads.supports.filter(({ utilisation }) => utilisation > 1);
    if (loads.maxUtilisation > 1) {
      const worst = overloaded.map(({ id, utilisation }) => `${id} at ${utilisation.toFixed(2)}`).join(', ');
      console.log(`  Circuit ${index}, ${preset} on ${trackStyle}: ${worst || 'the track'}`);
    }
    return { supports, loads, overloaded };
  });
  const total = (count) => sum(rides, count);
  report(
    'Supports',
    total(({ supports }) => supports.length),
  );
  report(
    '  overloaded',
    total(({ overloaded }) => overloaded.length),
    '',
    { atMost: 0 },
  );
  report(
    '  that pass through another',
    total(({ supports }) => crossingsOf(supports).length),
    '',
    { atMost: 0 },
  );
  report(
    'Lengths of track that lead to no footer',
    total(({ loads }) => loads.loose.spans.length),
    '',
    { atMost: 0 },
  );
  report(
    'Longest unbraced leg',
    max(
      rides.flatMap(({ supports }) => supports),
      longestUnbracedM,
    ),
    'm',
    { atMost: 32 },
  );
});
