import { memo, type ReactNode } from 'react';
import type { Finding } from '../../shared/analysis/finding';
import { useUnits } from '../display/units';
import { pause, seek } from '../ride/playback';
import { takeSeat } from '../ride/viewpoint';
import { Hint } from '../widgets/Hint';
import { type OverlayProps, positionAt, rangeOf } from './chartAxis';
import { holds, overlap, placeIn, type Range, shareOf } from './range';

/** A force that passes a limit may do so in one seat alone, so the charts change to that seat. */
function goTo({ timeS, row, seat }: Finding): void {
  pause();
  seek(timeS);
  if (seat !== null) takeSeat(row, seat - 1);
}

/** A marker on the time line for each finding, and a tint over each stretch in which this seat is past a limit. */
export const FindingMarks = memo(function FindingMarks({ view, axis, shown }: OverlayProps): ReactNode {
  const units = useUnits();
  const stretches = view.breaches.map((breach) => rangeOf(axis.positions, breach));
  const markerOf = (finding: Finding, index: number): ReactNode => {
    const position = positionAt(axis.positions, finding.timeS);
    if (!holds(shown, position)) return null;
    const message = units.restate(finding.message);
    return (
      <Hint key={index} text={message}>
        <button
          type="button"
          className={`finding-marker ${finding.severity}`}
          style={{ left: `${100 * shareOf(shown, position)}%` }}
          aria-label={`Go to finding: ${message}`}
          onClick={() => goTo(finding)}
        />
      </Hint>
    );
  };
  const tintOf = (stretch: Range, index: number): ReactNode =>
    overlap(shown, stretch) && <div key={index} className="breach" style={placeIn(shown, stretch)} />;
  return (
    <>
      <div className="breaches">{stretches.map(tintOf)}</div>
      {view.summary.findings.map(markerOf)}
    </>
  );
});
