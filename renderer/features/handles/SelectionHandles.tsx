import { memo, type ReactNode } from 'react';
import { useOnlySelected, useSelection } from '../../state/document/selection';
import { spaceOf } from '../../state/editing/splineActions';
import { useDrawnView } from '../../state/results/draftStore';
import { sectionViewOf } from '../../state/results/rideStore';
import { Handles } from './Handles';
import { pointHandles, sectionHandles } from './handleSpecs';
import { PointHandles } from './PointHandles';

export const SelectionHandles = memo(function SelectionHandles(): ReactNode {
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
