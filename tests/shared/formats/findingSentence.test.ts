import { expect, test } from 'vitest';
import { sentenceOf } from '../../../shared/formats/findingSentence';
import { describeMeasure } from '../../../shared/formats/findingText';
import { findingsSection } from '../../../shared/formats/html/tables';
import { UNITS } from '../../../shared/formats/shownUnits';

test('an imperial sentence is rounded once', () => {
  // 15.64 m is 51.3 ft and 286.4 m is 940 ft. From 15.6 m and 286 m, they would be 51.2 and 938.
  const stall = {
    message: 'It stalls at 286 m in “286 m”, 15.6 m or 63 km/h short, 10 m up.',
    value: 15.64,
    limit: 0,
    unit: 'm',
    distanceM: 286.4,
    shortfall: { heightM: 15.64, speedMps: 17.62 },
  };
  expect(sentenceOf(stall, UNITS.imperial)).toBe('It stalls at 940 ft in “286 m”, 51.3 ft or 39 mph short, 33 ft up.');
  expect(sentenceOf(stall, UNITS.metric)).toBe(stall.message);
});

test.each([0.06, 0.64, 0.96, 1.04, 15.64])('%d m reads in feet as its headline does', (value) => {
  const finding = { message: `${value.toFixed(1)} m`, value, limit: 0, unit: 'm' };
  expect(sentenceOf(finding, UNITS.imperial)).toBe(describeMeasure(finding, UNITS.imperial).value);
});

test('the report words a finding as the app does', () => {
  const finding = {
    rule: 'stall',
    message: '15.6 m short.',
    hint: 'Add 10 m.',
    value: 15.64,
    limit: 0,
    unit: 'm',
    timeS: 3,
  };
  const { source } = findingsSection([finding], UNITS.imperial);
  expect(source).toContain('51.3 ft short.<small>Add 33 ft.');
});
