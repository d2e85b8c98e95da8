import { type Finding, isError } from '../analysis/finding';
import { rideTrack } from '../analysis/report';
import { faultOf } from '../analysis/review/review';
import type { Design } from '../design/design';
import { buildTrack } from '../track/buildTrack';

/** What an aid must not bring about unsaid. */
export const isHarmful = (finding: Finding): boolean => isError(finding) || finding.rule === 'underground';

function findingsIn({ tracks: [design], site }: Design): Finding[] {
  const { track, problem } = buildTrack(design);
  return track ? rideTrack(design, track, problem, { site }).summary.findings : [];
}

/** The first harm that one design has and another had not, in words. */
export function newFaultIn(after: Design, before: Design): string | null {
  const known = new Set(findingsIn(before).map(faultOf));
  return findingsIn(after).find((finding) => isHarmful(finding) && !known.has(faultOf(finding)))?.message ?? null;
}
