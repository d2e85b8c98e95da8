import { memo, type ReactNode } from 'react';
import { holds, overlap, placeIn, type Range, shareOf } from '../../kit/range';
import { useFindings } from '../../state/results/currentFindings';
import { lapOfFinding, timeOnRideS } from '../../state/results/findingList';
import { useRide } from '../../state/results/rideStore';
import { goToFinding } from '../../view/findings/goToFinding';
import { type OverlayProps, positionAt, rangeOf } from '../../view/plots/chartAxis';
import { MarkerRow } from '../../view/plots/MarkerRow';

/** A marker on the time line for each finding, and a tint over each stretch in which this seat is past a limit. */
export const FindingMarks = memo(function FindingMarks({ view, axis, shown }: OverlayProps): ReactNode {
  const findings = useFindings();
  const lap = useRide((state) => state.shownLap);
  const stretches = view.breaches.map((breach) => rangeOf(axis.positions, breach));
  const markers = findings.flatMap((finding) => {
    const position = positionAt(axis.positions, timeOnRideS(finding, view));
    if (finding.isUnreached || (lapOfFinding(finding, view) ?? lap) !== lap || !holds(shown, position)) return [];
    return { finding, share: shareOf(shown, position), onClick: () => goToFinding(finding) };
  });
  const tintOf = (stretch: Range, index: number): ReactNode =>
    overlap(shown, stretch) && <div key={index} className="breach" style={placeIn(shown, stretch)} />;
  return (
    <>
      <div className="breaches">{stretches.map(tintOf)}</div>
      <MarkerRow markers={markers} />
    </>
  );
});
