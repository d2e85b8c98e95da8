// What lies over the scene while building: handles, and markers where the ride goes wrong.
import { CircleAlert } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Finding } from '../../shared/analysis/findings';
import type { RideView } from '../../shared/protocol';
import { frameAt } from '../../shared/track/bones';
import { Frame } from '../../shared/track/frame';
import { useUnits } from '../display/units';
import { useOnlySelected, useSelection } from '../editing/selection';
import { spaceOf } from '../editing/splineActions';
import { goToFinding } from '../inspector/RideFigures';
import { sectionViewOf } from '../ride/rideStore';
import { Handles } from './Handles';
import { pointHandles, sectionHandles } from './handleSpecs';
import { PointHandles } from './PointHandles';
import { placeAt, toScreen, useEachFrame } from './screen';

const MARKER_LABELS: Record<string, string> = {
  underground: 'Below the ground',
  geometry: 'The next section cannot be built',
  'station-arrival': 'Arrives too fast',
  'high-force': 'Force too high',
  held: 'Held here',
  overrun: 'Runs off the end',
};

function FindingMarker({ finding, view }: { finding: Finding; view: RideView }): ReactNode {
  const marker = useRef<HTMLDivElement>(null);
  const units = useUnits();
  const { shortfall, distanceM, rule, severity } = finding;
  useEachFrame(() => placeAt(marker.current, toScreen(frameAt(view.bones, distanceM, new Frame()).position)));
  const label = shortfall
    ? `Stalls: ${units.format(shortfall.heightM, 'm', 1)} or ${units.format(shortfall.speedMps, 'm/s')} short`
    : MARKER_LABELS[rule];
  return (
    label && (
      <div ref={marker} className="marker" data-severity={severity}>
        <button type="button" tabIndex={-1} onClick={() => goToFinding(finding)}>
          <CircleAlert aria-hidden />
          {label}
        </button>
      </div>
    )
  );
}

function SelectionHandles({ view }: { view: RideView }): ReactNode {
  const section = useOnlySelected();
  const pointIndex = useSelection((state) => state.pointIndex);
  if (!section) return null;
  const placed = sectionViewOf(view, section.id);
  if (!placed) return null;
  if (section.kind !== 'spline') return <Handles key={section.id} specs={sectionHandles(section, view, placed)} />;
  const hasPoint = pointIndex !== null && pointIndex < section.points.length;
  return (
    <>
      {hasPoint && <Handles specs={pointHandles(section, pointIndex, view, placed)} />}
      <PointHandles spline={section} space={spaceOf(view, placed)} />
    </>
  );
}

export function BuildOverlay({ view }: { view: RideView }): ReactNode {
  return (
    <div className="overlay">
      {view.summary.findings.map((finding) => (
        <FindingMarker key={finding.rule} finding={finding} view={view} />
      ))}
      <SelectionHandles view={view} />
    </div>
  );
}
