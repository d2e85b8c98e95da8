// The verdict on the design that is shown.

import { type Judged, namedAfter, unjudgedOf, type Verdict, verdictOf } from '../../../shared/analysis';
import type { Phrase } from '../../../shared/core';
import { useChosenCoaster } from '../../state/document/documentStore';
import { useFindings } from '../../state/results/currentFindings';
import { listedOthersOf, type ReviewRun, useIsReviewOutdated, useReviewRun } from '../../state/results/reviewRun';
import { useRide } from '../../state/results/rideStore';
import type { Judgement } from '../../view/findings/Verdict';

function unjudgedReasonsOf({ status, review, failure }: ReviewRun): Phrase[] {
  if (status === 'cancelled') return ['The review was cancelled before it had tried every case.'];
  return status === 'failed' ? [`The review could not run: ${failure}.`] : review.unjudged;
}

/** `run` is the review of this very design, if there is one. */
export function judgementOf(ride: Judged, run: ReviewRun | null): Judgement {
  const others = (run ? listedOthersOf(run) : []).map((other) => namedAfter(other.name, other));
  const findings = [...ride.findings, ...others.flatMap((other) => other.findings)];
  const ofReview = [...(run ? unjudgedReasonsOf(run) : []), ...others.flatMap((other) => other.unjudged)];
  const judged = { findings, unjudged: [...ride.unjudged, ...ofReview] };
  const verdict = verdictOf(judged);
  const isPending = verdict === 'pass' && run?.status !== 'finished';
  return { findings, unjudged: unjudgedOf(judged), verdict: isPending ? null : verdict };
}

export interface CoasterVerdict {
  id: string;
  name: string;
  verdict: Verdict;
}

/** The coasters that are known to keep the design from passing. */
export function coastersAtFault(
  chosen: Pick<CoasterVerdict, 'id' | 'name'>,
  ride: Judged,
  run: ReviewRun | null,
): CoasterVerdict[] {
  const own = { ...chosen, findings: ride.findings, unjudged: [...ride.unjudged, ...(run?.review.unjudged ?? [])] };
  return [own, ...(run?.others ?? [])]
    .map((coaster) => ({ id: coaster.id, name: coaster.name, verdict: verdictOf(coaster) }))
    .filter(({ verdict }) => verdict !== 'pass');
}

/** It is behind until the ride has caught up with an edit, as the findings are those of the design before. */
function useEvidence(): { ride: Judged; run: ReviewRun | null; isBehind: boolean } {
  const findings = useFindings();
  const ofRide = useRide(({ view }) => view?.summary.unjudged) ?? [];
  const hasFailed = useRide(({ failure }) => failure !== null);
  const run = useReviewRun();
  const unjudged = hasFailed ? ['The ride could not be worked out after the last edit.'] : ofRide;
  const isOutdated = useIsReviewOutdated();
  const isComputing = useRide((state) => state.isComputing);
  const isBehind = isComputing && (isOutdated || run.status === 'none');
  return { ride: { findings, unjudged }, run: isOutdated ? null : run, isBehind };
}

export function useJudgement(): Judgement {
  const { ride, run, isBehind } = useEvidence();
  const judgement = judgementOf(ride, run);
  return isBehind ? { ...judgement, verdict: null } : judgement;
}

export function useCoastersAtFault(): CoasterVerdict[] {
  const { ride, run, isBehind } = useEvidence();
  const chosen = useChosenCoaster();
  return isBehind ? [] : coastersAtFault(chosen, ride, run);
}
