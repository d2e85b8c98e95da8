import type { Finding } from '../../analysis';
import { describeFault, faultKeyOf, isError, rideTrack } from '../../analysis';
import { buildTrack } from '../../build';
import type { Phrase } from '../../core';
import type { Design } from '../../design';

/** What an aid must not bring about unsaid. */
export const isHarmful = (finding: Finding): boolean => isError(finding) || finding.rule === 'underground';

function findingsIn({ tracks: [design], site }: Design): Finding[] {
  const { track, problem } = buildTrack(design);
  return track ? rideTrack(design, track, problem, { site }).summary.findings : [];
}

/** The first harm that one design has and another had not, in words. */
export function newFaultIn(after: Design, before: Design): Phrase | null {
  const known = new Set(findingsIn(before).map(faultKeyOf));
  const harm = findingsIn(after).find((finding) => isHarmful(finding) && !known.has(faultKeyOf(finding)));
  return harm ? describeFault(harm) : null;
}
