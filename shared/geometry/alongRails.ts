// Samples of the rails alone: none lies in a gap between segments, or on the route.
import { evenSteps } from '../core';
import { type Bones, boneCount, railLengthOf, segmentsOf } from './bones';

/** For each segment, even steps from end to end. There are about `intervals` of them in all. */
export function stepsOnSegments(bones: Bones, intervals: number): number[][] {
  const totalM = railLengthOf(bones);
  return segmentsOf(bones).map(({ startM, endM }) => {
    const share = bones.routing ? (endM - startM) / totalM : 1;
    return evenSteps(endM - startM, Math.ceil(intervals * share)).map((intoM) => startM + intoM);
  });
}

/** For each segment, its first and last bones. */
export function boneRangesOf(bones: Bones): { first: number; last: number }[] {
  if (!bones.routing) return [{ first: 0, last: boneCount(bones) - 1 }];
  return segmentsOf(bones).map(({ startM, endM }) => ({
    first: Math.ceil(startM / bones.spacingM),
    last: Math.ceil(endM / bones.spacingM) - 1,
  }));
}
