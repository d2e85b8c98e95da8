import { expect, test } from 'vitest';
import { createFault } from '../../../../shared/analysis/findings/fault';
import { wordFault } from '../../../../shared/analysis/findings/faultWording';
import { UNITS } from '../../../../shared/core/displayUnits';
import { findingsSection } from '../../../../shared/report/html/tables';

// 286.4 m is 939.6 ft, though 286 m is 938.3 ft. 15.64 m is 51.3 ft, and 17.51 m/s is 39.2 mph.
const stall = {
  ...createFault('rollback', {
    value: 15.64,
    limit: 0,
    unit: 'm',
    lackMps: 17.51,
    afterWater: null,
    atM: 286.4,
    section: '286 m',
  }),
  distanceM: 286.4,
  timeS: 12,
};

test('a finding is worded in either system from its own figures, and a name is left as it was typed', () => {
  expect(wordFault(stall, UNITS.metric).message).toBe(
    'The train stalls at 286 m, in “286 m”, and rolls back. It is 15.6 m of height short, or 63 km/h at that spot.',
  );
  expect(wordFault(stall, UNITS.imperial).message).toBe(
    'The train stalls at 940 ft, in “286 m”, and rolls back. It is 51.3 ft of height short, or 39 mph at that spot.',
  );
});

test('a guess is named in the same units, and is the first thing to put right', () => {
  const device = { kind: 'launch', fromM: 30.48, toM: 91.44, middleM: 60.96, speedMps: 22.352 };
  expect(wordFault({ ...stall, guess: { device } }, UNITS.imperial)).toMatchObject({
    assumed: 'The file has no devices, so the launch from 100 ft to 300 ft, set to 50 mph, is a guess.',
    hint: 'Set that launch as the ride has it, or move or remove it.',
  });
});

test('a report in imperial units gives its findings in them', () => {
  const page = JSON.stringify(findingsSection([stall], UNITS.imperial));
  expect(page).toContain('51.3 ft of height short');
  expect(page).not.toContain('km/h');
});
