// The one answer to "is this ride sound?", for the app, the reports and the command line alike.
import { type Fault, isError } from './finding';

export type Verdict = 'pass' | 'fail' | 'unjudged';

export interface Judged {
  findings: readonly Fault[];
  /** What kept a check from running on the whole ride, as sentences. */
  unjudged: readonly string[];
}

/** The warnings that mark a force which the rider limits neither allow nor forbid. */
const BEYOND_THE_LIMITS: Record<string, string> = {
  impact: 'A jolt is too short for the rider limits to judge.',
  'long-exposure': 'A force lasts too long for the rider limits to judge.',
};

/** All the reasons, with those that the findings give. */
export function unjudgedOf({ findings, unjudged }: Judged): string[] {
  return [...new Set([...unjudged, ...findings.flatMap(({ rule }) => BEYOND_THE_LIMITS[rule] ?? [])])];
}

export function verdictOf(judged: Judged): Verdict {
  if (judged.findings.some(isError)) return 'fail';
  return unjudgedOf(judged).length > 0 ? 'unjudged' : 'pass';
}
