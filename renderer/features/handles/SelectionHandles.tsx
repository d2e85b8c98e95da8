// What lies over the scene outside a ride: markers where it goes wrong and, while building, handles.
import { memo, type ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import { useOnlySelected, useSelection } from '../../state/document/selection';
import { spaceOf } from '../../state/editing/splineActions';
import { usePlayback } from '../../state/playback/playback';
import { useDrawnView } from '../../state/results/draftStore';
import { sectionViewOf } from '../../state/results/rideStore';
import { PinMarkers } from '../pins/PinMarkers';
import { EditBanner } from '../review/EditBanner';
import { FindingMarkers } from '../review/FindingMarkers';
import { useFix } from '../solving/fixStore';
import { Handles } from './Handles';
import { pointHandles, sectionHandles } from './handleSpecs';
import { PointHandles } from './PointHandles';

const SelectionHandles = memo(function SelectionHandles(): ReactNode {
  const view = useDrawnView();
  const section = useOnlySelected();
  const pointIndex = useSelection((state) => state.pointIndex);
  if (!section || !view) return null;
  const placed = sectionViewOf(view, section.id);
  if (!placed) return null;
  if (section.kind !== 'spline') return <Handles key={section.id} specs={sectionHandles(section, view, placed)} />;
  const hasPoint = pointIndex !== null && pointIndex < section.points.length;
  return (
    <>
      {hasPoint && <Handles specs={pointHandles(section, pointIndex, view, placed)} />}
      <PointHandles spline={section} space={spaceOf(view, placed, section)} />
    </>
  );
});

export function BuildOverlay({ view }: { view: RideView }): ReactNode {
  const isBuilding = usePlayback((state) => state.mode === 'build');
  const isFixing = useFix((state) => state.offer !== null);
  return (
    <>
      <div className="overlay">
        {isBuilding && <PinMarkers view={view} />}
        <div className="finding-markers">
          <FindingMarkers view={view} />
        </div>
      </div>
      {isBuilding && !isFixing && (
        <div className="overlay">
          <SelectionHandles />
          <EditBanner />
        </div>
      )}
    </>
  );
}
