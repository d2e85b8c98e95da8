// Choosing a finding, and bringing every view to it.

import { guessedDeviceIn, isAboutTrains } from '../../../shared/analysis';
import { wrap } from '../../../shared/core';
import { sectionAt } from '../../../shared/geometry';
import { notify } from '../../kit/notices';
import { chooseCoaster } from '../../state/document/documentStore';
import { select } from '../../state/document/selection';
import { showReview, useReviewPane } from '../../state/panes/reviewPaneStore';
import { setMode } from '../../state/playback/playback';
import { currentFindings } from '../../state/results/currentFindings';
import { type ListedFinding, lapOfFinding, timeOnRideS } from '../../state/results/findingList';
import { chooseLap, useRide } from '../../state/results/rideStore';
import { takeSeat } from '../rideCameras/viewpoint';
import { goToPlace, goToSupport } from './goTo';

/** Chooses the finding's coaster, and goes on once its ride is on show. */
function onItsCoaster({ coasterId, ...finding }: ListedFinding, then: (finding: ListedFinding) => void): void {
  if (coasterId !== undefined) chooseCoaster(coasterId);
  const stopWaiting = useRide.subscribe(({ isComputing, shownDesign }) => {
    if (isComputing) return;
    stopWaiting();
    if (shownDesign?.tracks[0].id === coasterId) then(finding);
  });
}

/** Sends the ridden train the other way, and goes on to the finding as that ride has it. */
function onLap(lap: number, finding: ListedFinding): void {
  // Until then it has a place, and no time.
  goToPlace({ ...finding, isUnreached: true });
  chooseLap(lap);
  const stopWaiting = useRide.subscribe(({ isComputing, shownLap }) => {
    if (isComputing) return;
    stopWaiting();
    const isStillChosen = useReviewPane.getState().chosenKey === finding.key;
    if (shownLap === lap && isStillChosen) showFinding(chosenFinding() ?? { ...finding, lap });
  });
}

export function goToFinding(finding: ListedFinding): void {
  if (finding.coasterId !== undefined) {
    onItsCoaster(finding, goToFinding);
    return;
  }
  const { view, shownLap } = useRide.getState();
  if (!view) return;
  useReviewPane.setState({ chosenKey: finding.key });
  const lap = lapOfFinding(finding, view) ?? shownLap;
  if (lap === shownLap) showFinding(finding);
  else onLap(lap, finding);
}

function showFinding(finding: ListedFinding): void {
  const { view } = useRide.getState();
  if (!view) return;
  takeSeat(finding.row, finding.seat === null ? null : finding.seat - 1);
  goToPlace({ ...finding, timeS: timeOnRideS(finding, view) });
  if (finding.support) goToSupport(finding.support);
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
  if (finding.coasterId !== undefined) {
    onItsCoaster(finding, editFinding);
    return;
  }
  if (isAboutTrains(finding)) {
    showReview('capacity');
    return;
  }
  setMode('build');
  goToFinding(finding);
  const sections = useRide.getState().view?.sections;
  // The device that was guessed is what needs setting, even if the finding is elsewhere.
  const guessed = guessedDeviceIn(finding);
  if (sections && guessed) select([sectionAt(sections, guessed.middleM).id]);
  useReviewPane.setState({ editing: finding });
}
