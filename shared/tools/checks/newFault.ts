import type { Finding, InCase, Report } from '../../analysis';
import { AS_DESIGNED, describeFault, faultKeyOf, isError, surroundingsOf, trackFindingsOf } from '../../analysis';
import { buildTrack } from '../../build';
import type { Phrase } from '../../core';
import { sentences } from '../../core';
import type { Design } from '../../design';

/** The findings that an editing aid must tell of, if it causes them. */
export const isSerious = (finding: Finding): boolean => isError(finding) || finding.rule === 'underground';

/** In any case of the review, since that is what the verdict goes by. */
export function seriousFindingsIn(whole: Design, report?: Report): InCase<Finding>[] {
  const [design] = whole.tracks;
  const { track, problem } = report ? { track: report.track, problem: null } : buildTrack(design);
  return track
    ? trackFindingsOf({ design, track, problem, options: surroundingsOf(whole), report }).filter(isSerious)
    : [];
}

/** `report` is the design's ride on its site, if it has been ridden already. */
export type NewFaultFinder = (after: Design, report?: Report) => InCase<Finding>[];

/**
 * Finds the serious findings that `before` had not. It is reviewed once at most, and only its `isExcuse` ones count.
 */
export function newFaultFinderOf(before: Design, isExcuse = (_: Finding): boolean => true): NewFaultFinder {
  let known: Set<string> | undefined;
  return (after, report) =>
    seriousFindingsIn(after, report).filter((finding) => {
      known ??= new Set(seriousFindingsIn(before).filter(isExcuse).map(faultKeyOf));
      return !known.has(faultKeyOf(finding));
    });
}

/** The ride on show may not have the fault, so another case is named. */
export const describeInCase = (finding: Finding, caseLabel: string): Phrase =>
  sentences(describeFault(finding), caseLabel !== AS_DESIGNED && `That is in the case “${caseLabel}”.`);

/** The first serious finding that one design has and another had not, in words. */
export function newFaultIn(after: Design, before: Design): Phrase | null {
  const finding = newFaultFinderOf(before)(after).at(0);
  return finding ? describeInCase(finding, finding.caseLabel) : null;
}
