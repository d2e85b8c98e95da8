import { memo, type ReactNode } from 'react';
import { useUnits } from '../display/units';
import { type ListedFinding, timeOnRideS } from '../review/findingList';
import { goToFinding, useFindings } from '../review/findings';
import { Hint } from '../widgets/Hint';
import { type OverlayProps, positionAt, rangeOf } from './chartAxis';
import { holds, overlap, placeIn, type Range, shareOf } from './range';

/** A marker on the time line for each finding, and a tint over each stretch in which this seat is past a limit. */
export const FindingMarks = memo(function FindingMarks({ view, axis, shown }: OverlayProps): ReactNode {
  const units = useUnits();
  const findings = useFindings();
  const stretches = view.breaches.map((breach) => rangeOf(axis.positions, breach));
  const markerOf = (finding: ListedFinding, index: number): ReactNode => {
    const position = positionAt(axis.positions, timeOnRideS(finding, view));
    if (finding.isUnreached || !holds(shown, position)) return null;
    const message = units.restate(finding.message);
    return (
      <Hint key={index} text={message}>
        <button
          type="button"
          className={`finding-marker ${finding.severity}`}
          style={{ left: `${100 * shareOf(shown, position)}%` }}
          aria-label={`Go to finding: ${message}`}
          onClick={() => goToFinding(finding)}
        />
      </Hint>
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
