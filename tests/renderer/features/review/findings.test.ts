import { describe, expect, it } from 'vitest';
import { findingsToMark } from '../../../../renderer/features/review/markedFindings';
import { listFindings, timeOnRideS } from '../../../../renderer/state/results/findingList';
import { designOf, LOSSLESS, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { viewOf } from '../../../support/views';

const finding = (rule, sectionId, distanceM, others = {}) => ({
  rule,
  sectionId,
  distanceM,
  severity: 'error',
  ...others,
});

describe('the list of findings', () => {
  const live = [
    finding('impact', 'a', 5, { severity: 'warning' }),
    finding('duration', 'b', 60),
    finding('duration', 'b', 40),
  ];

  it('puts errors first, in track order, each with a key of its own', () => {
    const listed = listFindings(live, null);
    expect(listed.map(({ distanceM }) => distanceM)).toEqual([40, 60, 5]);
    expect(new Set(listed.map(({ key }) => key)).size).toBe(3);
  });

  it('takes from a review only what the ride does not already show', () => {
    const findings = [
      finding('duration', 'b', 40, { caseLabel: 'Full' }),
      finding('rollback', 'c', 90, { caseLabel: 'Empty' }),
    ];
    expect(listFindings(live, { findings }).flatMap(({ caseLabel }) => caseLabel ?? [])).toEqual(['Empty']);
  });

  it('times the finding of another case by when its row gets there on this ride', () => {
    const train = { ...LOSSLESS, cars: 4, rowsPerCar: 1, carLengthM: 2.5 };
    const view = viewOf(designOf([straight(200)], { train, start: { speedMps: 10 } }));
    const own = finding('duration', 'a', view.frontM[0] + 50, { timeS: 99, row: 3, seat: 1 });
    expect(timeOnRideS(own, view)).toBe(99);
    // Row 3 is two cars back, so the front car has gone 55 m at 10 m/s.
    expectNear(timeOnRideS({ ...own, caseLabel: 'Empty' }, view), 5.5, 0.02);
  });
});

describe('markers', () => {
  it('mark each section once, and the chosen finding first', () => {
    const listed = listFindings(
      [finding('onset', 'a', 1), finding('onset', 'b', 20), finding('duration', 'b', 30)],
      null,
    );
    expect(findingsToMark(listed, null).map(({ distanceM }) => distanceM)).toEqual([1, 20]);
    expect(findingsToMark(listed, listed[2].key).map(({ distanceM }) => distanceM)).toEqual([30, 1]);
  });

  it('are at each trouble spot of a long section', () => {
    const listed = listFindings([finding('onset', 'a', 10), finding('onset', 'a', 400)], null);
    expect(findingsToMark(listed, null)).toHaveLength(2);
  });
});
