// Findings, advice and near misses in the 3D view. A few have labels, and the rest are dots.

import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Vector3 } from 'three';
import type { RideView, TrackAdvice } from '../../../shared/analysis';
import { ADVICE_TITLES, depth, ruleOf } from '../../../shared/analysis';
import { phrase, speed, type Units } from '../../../shared/core';
import { Frame, frameAt } from '../../../shared/geometry';
import { describeNearMiss } from '../../../shared/report';
import type { Support } from '../../../shared/structure';
import { useChosenCoaster, useIsDragging } from '../../state/document/documentStore';
import { middleOfPart, partFound } from '../../state/editing/supportSelection';
import { useFix } from '../../state/panes/fixOffer';
import { useReviewPane } from '../../state/panes/reviewPaneStore';
import { useFindings } from '../../state/results/currentFindings';
import type { ListedFinding } from '../../state/results/findingList';
import { supportsWithId, useLaidSupports } from '../../state/results/laidSupports';
import type { ShownRace } from '../../state/results/raceStore';
import { useUnits } from '../../state/units';
import { AdviceIcon } from '../../view/figures/AdviceList';
import { SeverityIcon } from '../../view/findings/FindingCard';
import { goToPlace } from '../../view/findings/goTo';
import { goToFinding } from '../../view/findings/goToFinding';
import { useMarkers } from '../../view/viewport/useMarkers';
import { useMarkedAdvice } from './markedAdvice';
import { findingsToMark } from './markedFindings';
import { goToNearMiss, useMarkedRace } from './race/nearMisses';
import './review.css';

interface Mark {
  key: string;
  position: Vector3;
  severity: ListedFinding['severity'] | 'advice' | 'nearMiss';
  label: string;
  icon: ReactNode;
  goTo(): void;
}

const railsAt = ({ bones }: RideView, distanceM: number): Vector3 => frameAt(bones, distanceM, new Frame()).position;

/** On the beam or the footer that it is about, or else on the rails. */
function positionOf(
  { support: found, distanceM }: ListedFinding,
  view: RideView,
  supports: readonly Support[],
): Vector3 {
  const support = found && supports.find(({ id }) => id === found.id);
  const part = support && partFound(support, found);
  return part ? middleOfPart(support, part) : railsAt(view, distanceM);
}

const marksOfRace = (shown: ShownRace, units: Units): Mark[] =>
  shown.heat.nearMisses.map((nearMiss) => ({
    key: `near miss ${nearMiss.timeS}`,
    position: new Vector3(...nearMiss.positionM),
    severity: 'nearMiss',
    label: units.word(describeNearMiss(nearMiss)),
    icon: <Swords aria-hidden />,
    goTo: () => goToNearMiss(shown, nearMiss),
  }));

const markOfAdvice = (view: RideView, advice: TrackAdvice): Mark => ({
  key: `${advice.kind} ${advice.timeS}`,
  position: railsAt(view, advice.distanceM),
  severity: 'advice',
  label: ADVICE_TITLES[advice.kind],
  icon: <AdviceIcon kind={advice.kind} />,
  goTo() {
    useReviewPane.setState({ comparing: 'advice' });
    goToPlace(advice);
  },
});

function labelOf(finding: ListedFinding, units: Units): string {
  const { shortfall } = finding;
  if (!shortfall) return ruleOf(finding).title;
  return units.word(phrase`Stalls: ${depth(shortfall.heightM)} or ${speed(shortfall.speedMps)} short`);
}

export function FindingMarkers({ view }: { view: RideView }): ReactNode {
  const units = useUnits();
  const supports = supportsWithId(useLaidSupports(), useChosenCoaster().id);
  const chosenKey = useReviewPane((state) => state.chosenKey);
  // In a drag the gaps have the labels, and the findings lag behind.
  const isOffered = useFix(({ offer }) => offer?.stage === 'found');
  const mostLabels = useIsDragging() && !isOffered && view.gaps.some(({ gapM }) => gapM < 0) ? 0 : undefined;
  const findings = findingsToMark(useFindings(), chosenKey).map(
    (finding): Mark => ({
      key: finding.key,
      position: positionOf(finding, view, supports),
      severity: finding.severity,
      label: labelOf(finding, units),
      icon: <SeverityIcon finding={finding} />,
      goTo: () => goToFinding(finding),
    }),
  );
  const advice = useMarkedAdvice().map((item) => markOfAdvice(view, item));
  const race = useMarkedRace();
  const marks = [...findings, ...advice, ...(race ? marksOfRace(race, units) : [])];
  const refOf = useMarkers('findings', marks, mostLabels);
  return (
    <div className="finding-markers">
      {marks.map(({ key, severity, label, icon, goTo }, index) => (
        <div key={key} ref={refOf(index)} className="marker" data-severity={severity}>
          <button type="button" tabIndex={-1} title={label} onClick={goTo}>
            {icon}
            <span>{label}</span>
          </button>
        </div>
      ))}
    </div>
  );
}
