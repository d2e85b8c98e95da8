// Every example's frame, solved again by CalculiX.
import { test } from '@playwright/test';
import { max } from 'd3-array';
import { rideDesign } from '../../shared/analysis/report/report';
import { surroundingsOf } from '../../shared/analysis/ride/surroundings';
import { structureOf } from '../../shared/analysis/structure/structureOf';
import { writeCalculix } from '../../shared/formats/calculix/writeFrame';
import { differencesFrom, solveWithCalculix } from '../support/calculix';
import { EXAMPLE_NAMES, example } from '../support/examples';
import { report } from './figures';

for (const name of EXAMPLE_NAMES) {
  test(`calculix: ${name}`, () => {
    const design = example(name);
    const ride = rideDesign(design.tracks[0], surroundingsOf(design));
    const structure = structureOf(ride);
    const solved = solveWithCalculix(writeCalculix(name, structure, ride.ground));
    const steps = differencesFrom(solved, structure, ride.ground);
    report('Worst reaction', 100 * max(steps, ({ reactions }) => reactions), '%', { atMost: 3 });
    report('Worst deflection', 100 * max(steps, ({ moves }) => moves), '%', { atMost: 3 });
  });
}
