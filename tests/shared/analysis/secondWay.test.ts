import { describe, expect, it } from 'vitest';
import { rideDesign } from '../../../shared/analysis';
import { section, straight } from '../../support/designs';
import { blockBrake, circuitOf, launch, passingLoop } from '../../support/networks';

describe.each([1, 2])('of two ways in turn, with %i trains', (trains) => {
  // Only the branch launches the train, and too fast for the flat turn after the merge.
  const ways = passingLoop({ isInTurn: true }, launch(22, { accelerationG: 1.5 }), straight(20));
  const flatTurn = section('turn', { turnDeg: 180, radiusM: 12, bankDeg: 0, transitionM: 6 });
  const rest = [flatTurn, blockBrake(60), straight(60), blockBrake(), launch(5)];
  const [design] = circuitOf([launch(6), ...ways, ...rest], { trains }).tracks;
  const [first, second] = [0, 1].map((lap) => rideDesign(design, { lap, checks: 'quick' }));

  it('the ridden train takes the one that is chosen', () => {
    expect([first, second].map(({ run }) => run.outcome)).toEqual(['completed', 'completed']);
    expect(second.otherFrontsM).toHaveLength(trains - 1);
    expect(first.summary.maxSpeedMps).toBeLessThan(8);
    expect(second.summary.maxSpeedMps).toBeCloseTo(22, 0);
  });

  it('a finding says if it is of the other', () => {
    const { id } = design.sections.find((each) => each.radiusM === 12);
    const lapsOf = ({ summary }) => summary.findings.filter(({ sectionId }) => sectionId === id).map(({ lap }) => lap);
    expect(lapsOf(first)).toContain(1);
    expect(lapsOf(second)).toEqual(lapsOf(first).map(() => undefined));
  });
});
