// A design passes only if each of its coasters does.

import { buildOnce } from '../../build';
import { phrase, printable, sentences } from '../../core';
import type { Design } from '../../design';
import { surroundingsOf } from '../ride/surroundings';
import { type JudgedCoaster, riddenCoasterOf, type SharedOptions } from './RiddenCoaster';

/** The design's first coaster, with every check. */
export function judgeCoaster(design: Design, options: SharedOptions, isReviewed: boolean): JudgedCoaster {
  const [coaster] = design.tracks;
  const { site, neighbours } = surroundingsOf(design);
  const ridden = riddenCoasterOf(coaster, { ...options, site });
  if (ridden) return ridden.judge(neighbours, isReviewed, options.checksLoads);
  const reason = buildOnce(coaster).problem?.message;
  return { findings: [], unjudged: [sentences('It has no track to ride.', reason)] };
}

/** Each finding and each reason then says whose it is. */
export const namedAfter = <Item>(
  coasterName: string,
  { findings, unjudged }: { findings: readonly Item[]; unjudged: JudgedCoaster['unjudged'] },
): { findings: (Item & { coasterName: string })[]; unjudged: JudgedCoaster['unjudged'] } => ({
  findings: findings.map((finding) => ({ ...finding, coasterName })),
  unjudged: unjudged.map((reason) => phrase`${printable(coasterName)}: ${reason}`),
});
