import { type LucideIcon, MoveHorizontal, MoveVertical, Redo2, RotateCw, TrendingUp } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import type { HandleRole } from '../../shared/design/fields';
import { useUnits } from '../display/units';
import { beginGesture, edit } from '../document/documentStore';
import { giveWayToTrack } from '../ride/rightOfWay';
import { followDrag, stepScaleOf } from '../widgets/drag';
import { ShownNumber } from '../widgets/shownNumber';
import { type HandlePlace, layOutHandles, snapStepOf } from './handleLayout';
import type { HandleSpec } from './handleSpecs';
import { placeAt, useEachFrame } from './screen';

const STYLES: Record<HandleRole, { Icon: LucideIcon; colour: string }> = {
  length: { Icon: MoveHorizontal, colour: '#2f7fe8' },
  turn: { Icon: Redo2, colour: '#d9760b' },
  pitch: { Icon: TrendingUp, colour: '#0f9d76' },
  height: { Icon: MoveVertical, colour: '#8757e8' },
  bank: { Icon: RotateCw, colour: '#d1478c' },
};

const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

function Knob({ spec, placeNow }: { spec: HandleSpec; placeNow(): HandlePlace | null }): ReactNode {
  const { role, field, value, changeTo } = spec;
  const number = new ShownNumber(field, useUnits());
  const [isDragging, setIsDragging] = useState(false);
  const label = `Change ${field.label}`;
  const reading = `${number.text(value)}${number.symbol === '°' ? '' : ' '}${number.symbol}`;
  const { Icon } = STYLES[role];

  const drag = (press: PointerEvent): void => {
    // Measured once, at the press: the handle itself moves with the track.
    const place = placeNow();
    if (!place) return;
    followDrag(press, () => {
      const gesture = beginGesture(label, giveWayToTrack);
      setIsDragging(true);
      let latest = value;
      return {
        // Its value snaps, so most moves cost nothing.
        isEager: true,
        move(offsetX, offsetY, event) {
          // The panes' dividers would measure the page on every move.
          event.stopPropagation();
          const shown = number.shown(
            value + (offsetX * place.direction.x + offsetY * place.direction.y) * place.valuePerPx,
          );
          const step = snapStepOf(field, event);
          const snapped = number.stored(step * Math.round(shown / step));
          if (snapped !== latest) gesture.update(changeTo(snapped));
          latest = snapped;
        },
        end() {
          gesture.finish();
          setIsDragging(false);
        },
      };
    });
  };
  const nudge = (event: KeyboardEvent): void => {
    const steps = ARROW_STEPS[event.key];
    if (!steps || event.altKey) return;
    event.preventDefault();
    edit(label, changeTo(number.stepped(value, steps * stepScaleOf(event))), role);
  };
  return (
    <div
      className="knob"
      role="slider"
      tabIndex={0}
      aria-label={`${field.label} handle`}
      aria-valuemin={field.min}
      aria-valuemax={field.max}
      aria-valuenow={value}
      aria-valuetext={reading}
      data-dragging={isDragging}
      onPointerDown={drag}
      onKeyDown={nudge}
    >
      <Icon aria-hidden />
      <span className="knob-label">
        {field.label} <strong>{reading}</strong>
      </span>
    </div>
  );
}

export function Handles({ specs }: { specs: HandleSpec[] }): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  useEachFrame(() => {
    for (const [index, place] of layOutHandles(specs).entries()) {
      const handle = layer.current?.children[index] as HTMLElement | undefined;
      placeAt(handle ?? null, place?.anchor ?? null);
      if (!place) continue;
      handle?.style.setProperty('--angle', `${place.stemRad}rad`);
      handle?.style.setProperty('--stem', `${place.stemPx}px`);
      if (handle && handle.dataset.label !== place.labelSide) handle.dataset.label = place.labelSide;
    }
  });
  return (
    <div ref={layer}>
      {specs.map((spec, index) => (
        <div
          key={spec.role}
          className="handle"
          style={{ '--colour': STYLES[spec.role].colour, '--layer': specs.length - index } as CSSProperties}
        >
          <Knob spec={spec} placeNow={() => layOutHandles(specs)[index]} />
        </div>
      ))}
    </div>
  );
}
