import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { numberField, wrap } from '../../../shared/core';
import { bankOfPoint } from '../../../shared/design';
import { Group } from '../../kit/widgets/Group';
import { useSelection } from '../../state/document/selection';
import {
  asBanked,
  bankingPoint,
  deleteSelectedPoint,
  movingPoint,
  POINT_BANK_FIELD,
  POINT_OFFSETS,
  type SplineSection,
} from '../../state/editing/splineActions';
import { usePreferences } from '../../state/preferences';
import { useView } from '../../state/results/rideStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { FieldInput } from '../../view/controls/FieldList';
import { NumberInput } from '../../view/controls/NumberInput';
import { commandOf } from '../../view/registry/features';

const FALLOFF_FIELD = numberField({
  label: 'Falloff',
  hint: 'Points this far along the track follow the one that you move, which keeps it smooth. At 0 it moves alone.',
  unit: 'm',
  min: 0,
  max: 200,
  step: 1,
  initial: 20,
});

function PointFields({ spline, index }: { spline: SplineSection; index: number }): ReactNode {
  const banked = asBanked(useView(), spline);
  return (
    <>
      {Object.values(POINT_OFFSETS).map(({ field, axis, sign }) => (
        <FieldInput
          key={axis}
          field={field}
          value={sign * spline.points[index][axis]}
          changeTo={(value) => movingPoint(spline.id, index, axis, sign * (value as number))}
        />
      ))}
      <FieldInput
        field={POINT_BANK_FIELD}
        value={bankOfPoint(banked, index)}
        changeTo={(value) => bankingPoint(spline.id, index, value as number, banked.points)}
      />
    </>
  );
}

export function SplinePoints({ spline }: { spline: SplineSection }): ReactNode {
  const selected = useSelection((state) => state.pointIndex);
  const falloffM = usePreferences((state) => state.falloffM);
  const count = spline.points.length;
  const index = selected !== null && selected < count ? selected : null;
  const stepper = (
    <>
      <button
        type="button"
        className="icon-button small"
        aria-label="Previous point"
        onClick={() => useSelection.setState({ pointIndex: wrap((index ?? 0) - 1, count) })}
      >
        <ChevronLeft aria-hidden />
      </button>
      <button
        type="button"
        className="icon-button small"
        aria-label="Next point"
        onClick={() => useSelection.setState({ pointIndex: wrap((index ?? -1) + 1, count) })}
      >
        <ChevronRight aria-hidden />
      </button>
    </>
  );
  return (
    <Group title={index === null ? `Points: ${count}` : `Point ${index + 1} of ${count}`} action={stepper}>
      {index === null ? (
        <p className="note">Drag a point in the 3D view, or double-click the track to add one.</p>
      ) : (
        <PointFields key={index} spline={spline} index={index} />
      )}
      <NumberInput
        field={FALLOFF_FIELD}
        value={falloffM}
        onChange={(value) => usePreferences.setState({ falloffM: value })}
      />
      <div className="button-grid">
        <CommandButton command={commandOf('addPoint')} text="Add point" />
        <button type="button" className="button" disabled={index === null || count === 1} onClick={deleteSelectedPoint}>
          Delete point
        </button>
      </div>
    </Group>
  );
}
