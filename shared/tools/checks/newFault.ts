import type { Finding, InCase } from '../../analysis';
import { AS_DESIGNED, describeFault, faultKeyOf, isError, review } from '../../analysis';
import { buildTrack } from '../../build';
import type { Phrase } from '../../core';
import { sentences } from '../../core';
import type { Design } from '../../design';

/** The findings that an editing aid must tell of, if it causes them. */
const isSerious = (finding: Finding): boolean => isError(finding) || finding.rule === 'underground';

/** In any case of the review, since that is what the verdict goes by. */
export function seriousFindingsIn({ tracks: [design], site }: Design): InCase<Finding>[] {
  const { track, problem } = buildTrack(design);
  return track ? review({ design, track, problem, options: { site } }).findings.filter(isSerious) : [];
}

/** The ride on show may not have the fault, so another case is named. */
export const describeInCase = (finding: Finding, caseLabel: string): Phrase =>
  sentences(describeFault(finding), caseLabel !== AS_DESIGNED && `That is in the case “${caseLabel}”.`);

/** The first serious finding that one design has and another had not, in words. */
export function newFaultIn(after: Design, before: Design): Phrase | null {
  const findings = seriousFindingsIn(after);
  const known = new Set(findings.length > 0 ? seriousFindingsIn(before).map(faultKeyOf) : []);
  const finding = findings.find((finding) => !known.has(faultKeyOf(finding)));
  return finding ? describeInCase(finding, finding.caseLabel) : null;
}
