import type { Finding } from '../../analysis';
import { describeFault, faultKeyOf, isError, review } from '../../analysis';
import { buildTrack } from '../../build';
import type { Phrase } from '../../core';
import type { Design } from '../../design';

/** What an aid must not bring about unsaid. */
export const isHarmful = (finding: Finding): boolean => isError(finding) || finding.rule === 'underground';

/** In any case of the review, since that is what the verdict goes by. */
export function harmsIn({ tracks: [design], site }: Design): Finding[] {
  const { track, problem } = buildTrack(design);
  return track ? review({ design, track, problem, options: { site } }).findings.filter(isHarmful) : [];
}

/** The first harm that one design has and another had not, in words. */
export function newFaultIn(after: Design, before: Design): Phrase | null {
  const harms = harmsIn(after);
  const known = new Set(harms.length > 0 ? harmsIn(before).map(faultKeyOf) : []);
  const harm = harms.find((finding) => !known.has(faultKeyOf(finding)));
  return harm ? describeFault(harm) : null;
}
