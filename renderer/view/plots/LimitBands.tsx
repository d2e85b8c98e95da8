import { type ReactNode, useId } from 'react';
import { usePlotArea, useYAxisScale } from 'recharts';
import type { Restraint } from '../../../shared/analysis';
import type { Axis } from '../../../shared/dynamics';
import { CHANNELS } from '../../state/channels';
import { useUnits } from '../../state/units';
import { limitsOf } from './valueScales';

const DASH_PX = 5;
const LABEL_PITCH_PX = 112;
const LABEL_HEIGHT_PX = 13;

/** In a lower plot the labels would cover the curves, and the lines' colours name them well enough. */
const LABELLED_FROM_PX = 90;

interface Props {
  axes: Axis[];
  restraint: Restraint;
  yAxisId: string;
}

/**
 * Shades what lies beyond each axis's 0.2 s limits. Axes often share a limit, so their dashes and labels take turns.
 */
export function LimitBands({ axes, restraint, yAxisId }: Props): ReactNode {
  const units = useUnits();
  const backingId = useId();
  const area = usePlotArea();
  const yOf = useYAxisScale(yAxisId);
  if (!area || !yOf) return null;
  const [left, right] = [area.x, area.x + area.width];
  const limits = axes.flatMap((axis, turn) =>
    limitsOf(axis, restraint).map((limitG) => ({
      colour: CHANNELS[axis].colour,
      key: `${axis} ${limitG}`,
      text: `${CHANNELS[axis].label} limit ${units.format(limitG, 'g', limitG % 1 === 0 ? 0 : 1)}`,
      turn,
      y: yOf(limitG) ?? 0,
      edgeY: limitG > 0 ? area.y : area.y + area.height,
    })),
  );
  // Under a far larger force, an axis's two limits draw too close together for both to have a label.
  const labelled = limits.filter(({ turn, y }, index) =>
    limits.slice(0, index).every((other) => other.turn !== turn || Math.abs(other.y - y) >= LABEL_HEIGHT_PX),
  );
  return (
    <g className="limits">
      <filter id={backingId} x="-3%" y="0" width="106%" height="100%">
        <feFlood />
        <feComposite in="SourceGraphic" />
      </filter>
      {limits.map(({ key, colour, turn, y, edgeY }) => (
        <g key={key} color={colour}>
          <rect x={left} width={area.width} y={Math.min(y, edgeY)} height={Math.abs(y - edgeY)} />
          <path d={`M${left + turn * DASH_PX},${y}H${right}`} strokeDasharray={`${DASH_PX} ${2 * DASH_PX}`} />
        </g>
      ))}
      {area.height >= LABELLED_FROM_PX &&
        labelled.map(({ key, colour, turn, y, text }) => (
          <text key={key} color={colour} x={left + 8 + turn * LABEL_PITCH_PX} y={y} filter={`url(#${backingId})`}>
            {text}
          </text>
        ))}
    </g>
  );
}
