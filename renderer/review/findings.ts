// The findings on show, and going to them.
import { useMemo } from 'react';
import { wrap } from '../../shared/math/scalar';
import { currentDesign } from '../document/documentStore';
import { setMode } from '../ride/playback';
import { useRide, useView } from '../ride/rideStore';
import { takeSeat } from '../ride/viewpoint';
import { type ListedFinding, listFindings, timeOnRideS } from './findingList';
import { goToMoment } from './goTo';
import { useReviewPane } from './reviewPaneStore';
import { isOutdatedBy, useIsReviewOutdated, useReviewRun } from './reviewRun';

/** A review counts only for as long as the design is the one that it tried. */
export function currentFindings(): ListedFinding[] {
  const { design, review } = useReviewRun.getState();
  const live = useRide.getState().view?.summary.findings ?? [];
  return listFindings(live, isOutdatedBy(design, currentDesign()) ? null : review);
}

export function useFindings(): ListedFinding[] {
  const view = useView();
  const review = useReviewRun((state) => state.review);
  const isOutdated = useIsReviewOutdated();
  return useMemo(
    () => listFindings(view?.summary.findings ?? [], isOutdated ? null : review),
    [view, review, isOutdated],
  );
}

export function goToFinding(finding: ListedFinding): void {
  const { view } = useRide.getState();
  if (!view) return;
  useReviewPane.setState({ chosen: finding });
  takeSeat(finding.row, finding.seat === null ? null : finding.seat - 1);
  goToMoment({ ...finding, timeS: timeOnRideS(finding, view) });
}

export function chosenFinding(): ListedFinding | undefined {
  return currentFindings().find(({ key }) => key === useReviewPane.getState().chosen?.key);
}

export function stepFinding(offset: 1 | -1): void {
  const findings = currentFindings();
  const index = findings.findIndex(({ key }) => key === useReviewPane.getState().chosen?.key);
  const first = offset > 0 ? 0 : findings.length - 1;
  goToFinding(findings[index < 0 ? first : wrap(index + offset, findings.length)]);
}

export function fixFinding(finding: ListedFinding): void {
  setMode('build');
  goToFinding(finding);
  useReviewPane.setState({ fixing: finding });
}
