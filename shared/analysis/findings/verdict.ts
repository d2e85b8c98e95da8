// The one answer to "is this ride sound?", for the app, the reports and the command line alike.

import { distinct, type Phrase } from '../../core';
import { ruleOf } from '../rules/registry';
import { type Fault, isError } from './fault';

export type Verdict = 'pass' | 'fail' | 'unjudged';

export interface Judged {
  findings: readonly Fault[];
  /** What kept a check from running on the whole ride, as sentences. */
  unjudged: readonly Phrase[];
}

/** All the reasons, with those that the findings give. */
export function unjudgedOf({ findings, unjudged }: Judged): Phrase[] {
  return distinct([...unjudged, ...findings.flatMap((finding) => ruleOf(finding).unjudged ?? [])]);
}

export function verdictOf(judged: Judged): Verdict {
  if (judged.findings.some(isError)) return 'fail';
  return unjudgedOf(judged).length > 0 ? 'unjudged' : 'pass';
}
