import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULE_NAMES } from '../../../../shared/analysis/rules/registry';
import { UNITS } from '../../../../shared/core/displayUnits';
import { writeReportHtml } from '../../../../shared/report/html/reportHtml';
import { describeMeasure } from '../../../../shared/report/shown/findingText';
import { designOf, LOSSLESS, ride, straight } from '../../../support/designs';

test('the manual lists every rule, and no other', () => {
  const manual = readFileSync(new URL('../../../../docs/findings.md', import.meta.url), 'utf8');
  const rules = [...manual.matchAll(/^\|(.*?)\| (?:error|warning) /gm)].flatMap(([, cell]) => cell.match(/[a-z-]+/g));
  expect(rules.toSorted()).toEqual(RULE_NAMES.toSorted());
});

test.each([
  [{ value: 10, limit: 0, unit: 'm/s' }, 'metric', ['36.0 km/h', '0 km/h']],
  [{ value: 30.48, limit: 15.24, unit: 'm' }, 'imperial', ['100.0 ft', '50.0 ft']],
  [{ rule: 'clearance', value: 0.64, limit: 0, unit: 'm' }, 'metric', ['0.64 m too close', '0 m']],
  [{ value: 118.02, limit: 100, unit: '%' }, 'metric', ['118%', '100%']],
  [{ value: 100.2, limit: 100, unit: '%' }, 'metric', ['101%', '100%']],
  [{ value: 3, limit: 1, unit: 'trains' }, 'imperial', ['3 trains', '1 train']],
])('%o reads well in %s units', (measure, system, [value, limit]) => {
  expect(describeMeasure({ rule: 'blocks', ...measure }, UNITS[system])).toEqual({ value, limit });
});

test('an imperial report has no metric figure left in it', () => {
  // 1000 ft at 50 mph, under the ground so that there is a finding too.
  const design = designOf([straight(304.8)], { train: LOSSLESS, start: { speedMps: 22.352, yM: -3.048 } });
  const text = writeReportHtml('Test', ride(design), { units: UNITS.imperial }).replace(/<[^>]*>/g, ' ');
  for (const figure of ['1000 ft', '50 mph', '−10.0 ft']) expect(text).toContain(figure);
  expect(text).not.toMatch(/ (m|km\/h|metres)\b/);
});
