import { isError } from '../../analysis/fault';
import { describeFault } from '../../analysis/faultWording';
import type { Finding } from '../../analysis/finding';
import { rideTrack } from '../../analysis/report';
import { faultKeyOf } from '../../analysis/review/review';
import { buildTrack } from '../../build/buildTrack';
import type { Phrase } from '../../core/phrase';
import type { Design } from '../../design/design';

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
