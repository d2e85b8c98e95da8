import { sum } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { racesOf } from '../../shared/analysis/coasters/rivals';
import { reviewSubjectOf } from '../../shared/analysis/review/cases';
import { review } from '../../shared/analysis/review/review';
import { surroundingsOf } from '../../shared/analysis/ride/surroundings';
import { withFirst } from '../../shared/design/document/coasters';
import { rowCount } from '../../shared/dynamics/train/train';
import { groundOf } from '../../shared/site/ground';
import { intrusionsBeyond } from '../../shared/tools/checks/clearance';
import { ride, trackOf } from '../support/designs';
import { EXAMPLE_NAMES, example } from '../support/examples';
import { changesOf, maxOf, minOf, peakOf } from '../support/measure';

/** 15 g a second: anything quicker is a kink. */
const MAX_STEP_G = 0.25;

const COASTERS = EXAMPLE_NAMES.flatMap((name) => {
  const design = example(name);
  return design.tracks.map((coaster, index) => [`${name} ${coaster.name}`.trim(), withFirst(design, index)]);
});

it('the duelling pair meets at speed twice, with any load', () => {
  const design = example('equinox');
  const [{ heats }] = racesOf(design, { site: design.site });
  expect(heats.map(({ nearMisses }) => nearMisses.filter(({ closingMps }) => closingMps > 25).length)).toEqual([
    2, 2, 2, 2,
  ]);
});

describe.each(COASTERS)('%s', (_, design) => {
  const { train, operation } = design.tracks[0];

  it('gets all its trains home, with no finding in any seat or in any case of the review', () => {
    const { cases, findings, capacity } = review(reviewSubjectOf(design.tracks[0], surroundingsOf(design)));
    expect(findings).toEqual([]);
    expect(cases[0].outcome).toBe('completed');
    expect(capacity.trains).toBe(operation.trains);
  });

  it.each([1, rowCount(train)])('is smooth and bearable in row %i', (row) => {
    const { forces, filtered } = ride(design, { row, site: design.site });
    expect(Math.max(peakOf(changesOf(forces.vertical)), peakOf(changesOf(forces.lateral)))).toBeLessThan(MAX_STEP_G);
    expect(minOf(filtered.vertical)).toBeGreaterThan(-1.5);
    expect(maxOf(filtered.vertical)).toBeLessThan(5);
    expect(peakOf(filtered.lateral)).toBeLessThan(1.5);
  });

  it('keeps clear of itself and of the ground', () => {
    const { crowdedM, lowestM } = intrusionsBeyond(
      trackOf(design).bones,
      train.heartlineM,
      0,
      groundOf(design.site.terrain),
    );
    // The two ways of a switch lie together until they part.
    const partingM = sum(
      trackOf(design).network?.switches ?? [],
      ({ fouled }) => fouled.branch.endM - fouled.branch.startM,
    );
    expect(crowdedM).toBeLessThanOrEqual(partingM);
    expect(lowestM).toBeGreaterThan(0.5);
  });
});
