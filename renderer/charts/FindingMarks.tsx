import { memo, type ReactNode } from 'react';
import type { Fault } from '../../shared/analysis/fault';
import { describeFault } from '../../shared/analysis/faultWording';
import { useUnits } from '../display/units';
import { type ListedFinding, timeOnRideS } from '../review/findingList';
import { goToFinding, useFindings } from '../review/findings';
import { Hint } from '../widgets/Hint';
import { type OverlayProps, positionAt, rangeOf } from './chartAxis';
import { holds, overlap, placeIn, type Range, shareOf } from './range';

interface MarkerProps {
  finding: Fault;
  share: number;
  onClick(): void;
}

export function FindingMarker({ finding, share, onClick }: MarkerProps): ReactNode {
  const message = useUnits().word(describeFault(finding));
  return (
    <Hint text={message}>
      <button
        type="button"
        className={`finding-marker ${finding.severity}`}
        style={{ left: `${100 * share}%` }}
        aria-label={`Go to finding: ${message}`}
        onClick={onClick}
      />
    </Hint>
  );
}

/** A marker on the time line for each finding, and a tint over each stretch in which this seat is past a limit. */
export const FindingMarks = memo(function FindingMarks({ view, axis, shown }: OverlayProps): ReactNode {
  const findings = useFindings();
  const stretches = view.breaches.map((breach) => rangeOf(axis.positions, breach));
  const markerOf = (finding: ListedFinding, index: number): ReactNode => {
    const position = positionAt(axis.positions, timeOnRideS(finding, view));
    if (finding.isUnreached || !holds(shown, position)) return null;
    return (
      <FindingMarker
        key={index}
        finding={finding}
        share={shareOf(shown, position)}
        onClick={() => goToFinding(finding)}
      />
    );
  };
  const tintOf = (stretch: Range, index: number): ReactNode =>
    overlap(shown, stretch) && <div key={index} className="breach" style={placeIn(shown, stretch)} />;
  return (
    <>
      <div className="breaches">{stretches.map(tintOf)}</div>
      {findings.map(markerOf)}
    </>
  );
});
