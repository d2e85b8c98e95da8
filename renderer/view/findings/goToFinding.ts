// The findings on show, and going to them.

import { useMemo } from 'react';
import { guessedDeviceIn, isAboutTrains } from '../../../shared/analysis';
import { wrap } from '../../../shared/core';
import { sectionAt } from '../../../shared/geometry';
import { withStudyFindings } from '../../../shared/studies';
import { notify } from '../../kit/notices';
import { select } from '../../state/document/selection';
import { showReview, useReviewPane } from '../../state/panes/reviewPaneStore';
import { setMode } from '../../state/playback/playback';
import { type ListedFinding, listFindings, timeOnRideS } from '../../state/results/findingList';
import { isReviewOutdated, useIsReviewOutdated, useReviewRun } from '../../state/results/reviewRun';
import { useRide } from '../../state/results/rideStore';
import { currentStudy, useCurrentStudy } from '../../state/results/studyStore';
import { takeSeat } from '../rideCameras/viewpoint';
import { goToMoment } from './goTo';

/** A review counts only for as long as the design is the one that it tried. */
export function currentFindings(): ListedFinding[] {
  const live = withStudyFindings(useRide.getState().view?.summary.findings ?? [], currentStudy());
  return listFindings(live, isReviewOutdated() ? null : useReviewRun.getState().review);
}

export function useFindings(): ListedFinding[] {
  const live = useRide(({ view }) => view?.summary.findings);
  const review = useReviewRun((state) => state.review);
  const isOutdated = useIsReviewOutdated();
  const study = useCurrentStudy();
  return useMemo(
    () => listFindings(withStudyFindings(live ?? [], study), isOutdated ? null : review),
    [live, review, isOutdated, study],
  );
}

export function goToFinding(finding: ListedFinding): void {
  const { view } = useRide.getState();
  if (!view) return;
  useReviewPane.setState({ chosenKey: finding.key });
  takeSeat(finding.row, finding.seat === null ? null : finding.seat - 1);
  goToMoment({ ...finding, timeS: timeOnRideS(finding, view) });
  if (finding.caseLabel === undefined) return;
  const lines = [`The finding’s figures are from the case “${finding.caseLabel}”.`];
  notify({ tone: 'brief', title: 'The charts show the ride as designed', lines });
}

export function chosenFinding(): ListedFinding | undefined {
  const { chosenKey } = useReviewPane.getState();
  return chosenKey ? currentFindings().find(({ key }) => key === chosenKey) : undefined;
}

export function stepFinding(offset: 1 | -1): void {
  const findings = currentFindings();
  const index = findings.findIndex(({ key }) => key === useReviewPane.getState().chosenKey);
  const first = offset > 0 ? 0 : findings.length - 1;
  goToFinding(findings[index < 0 ? first : wrap(index + offset, findings.length)]);
}

export function editFinding(finding: ListedFinding): void {
  if (isAboutTrains(finding)) {
    showReview('capacity');
    return;
  }
  setMode('build');
  goToFinding(finding);
  const sections = useRide.getState().view?.sections;
  // It is the guessed device that wants setting, wherever its effect is felt.
  const guessed = guessedDeviceIn(finding);
  if (sections && guessed) select([sectionAt(sections, guessed.middleM).id]);
  useReviewPane.setState({ editing: finding });
}
