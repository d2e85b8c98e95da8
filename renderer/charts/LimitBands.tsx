import type { ReactNode } from 'react';
import { usePlotArea, useYAxisScale } from 'recharts';
import type { Restraint } from '../../shared/analysis/limits/riderLimits';
import type { Axis } from '../../shared/ride/seatForces';
import { CHANNELS } from '../display/channels';
import { useUnits } from '../display/units';
import { limitsOf } from './valueScales';

const DASH_PX = 5;
const LABEL_PITCH_PX = 128;

interface Props {
  axes: Axis[];
  restraint: Restraint;
  yAxisId: string;
}

/** Shades what lies beyond each axis's 0.2 s limits. Axes often share a limit, so their dashes and labels take turns. */
export function LimitBands({ axes, restraint, yAxisId }: Props): ReactNode {
  const units = useUnits();
  const area = usePlotArea();
  const yOf = useYAxisScale(yAxisId);
  if (!area || !yOf) return null;
  const [left, right] = [area.x, area.x + area.width];
  return axes.flatMap((axis, turn) =>
    limitsOf(axis, restraint).map((limitG) => {
      const y = yOf(limitG) ?? 0;
      const edgeY = limitG > 0 ? area.y : area.y + area.height;
      return (
        <g key={`${axis} ${limitG}`} className="limit" color={CHANNELS[axis].colour}>
          <rect x={left} width={area.width} y={Math.min(y, edgeY)} height={Math.abs(y - edgeY)} />
          <path d={`M${left + turn * DASH_PX},${y}H${right}`} strokeDasharray={`${DASH_PX} ${2 * DASH_PX}`} />
          <text x={left + 6 + turn * LABEL_PITCH_PX} y={y}>
            {`${CHANNELS[axis].label} limit ${units.format(limitG, 'g', limitG % 1 === 0 ? 0 : 1)}`}
          </text>
        </g>
      );
    }),
  );
}
