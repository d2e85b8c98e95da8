import { type LucideIcon, MoveHorizontal, MoveVertical, Redo2, RotateCw, TrendingUp } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { Vector2 } from 'three';
import type { HandleRole } from '../../../shared/core';
import { stepScaleOf } from '../../kit/input/drag';
import { ShownNumber } from '../../kit/widgets/shownNumber';
import { edit } from '../../state/document/documentStore';
import { useUnits } from '../../state/units';
import { type HandlePlace, layOutHandles } from '../../view/handles/handleLayout';
import { boxesOfHandle, placeReading } from '../../view/handles/knobPlaces';
import { usePlacement } from '../../view/viewport/placement';
import { placeAt, placeOnStem } from '../../view/viewport/screen';
import { textWidthPx } from '../../view/viewport/textWidth';
import { EndKnob } from './EndKnob';
import { dragHandle, editLabelOf } from './handleGestures';
import type { EndSpec, HandleSpec } from './handleSpecs';
import '../../view/handles/handles.css';

const STYLES: Record<HandleRole, { Icon: LucideIcon; colour: string }> = {
  length: { Icon: MoveHorizontal, colour: '#2f7fe8' },
  turn: { Icon: Redo2, colour: '#d9760b' },
  pitch: { Icon: TrendingUp, colour: '#0f9d76' },
  height: { Icon: MoveVertical, colour: '#8757e8' },
  bank: { Icon: RotateCw, colour: '#d1478c' },
};

const READING_PX = { padding: 16, height: 24 };

const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

function Knob({ spec, placeNow }: { spec: HandleSpec; placeNow(): HandlePlace | null }): ReactNode {
  const { role, field, value, changeTo } = spec;
  const number = new ShownNumber(field, useUnits());
  const [isDragging, setIsDragging] = useState(false);
  const reading = `${number.text(value)}${number.symbol === '°' ? '' : ' '}${number.symbol}`;
  const { Icon } = STYLES[role];

  const drag = (press: PointerEvent): void => {
    // Measured once, at the press: the handle itself moves with the track.
    const place = placeNow();
    if (place) dragHandle(press, spec, place, setIsDragging);
  };
  const nudge = (event: KeyboardEvent): void => {
    const steps = ARROW_STEPS[event.key];
    if (!steps || event.altKey) return;
    event.preventDefault();
    edit(editLabelOf(spec), changeTo(number.stepped(value, steps * stepScaleOf(event))), role);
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

export function Handles({ specs, end }: { specs: HandleSpec[]; end?: EndSpec | null }): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const places = useRef<(HandlePlace | null)[]>([]);
  const handleAt = (index: number): HTMLElement | null => layer.current?.children.item(index) as HTMLElement | null;
  usePlacement('knobs', (room) => {
    places.current = layOutHandles(end ? [...specs, end] : specs, room);
    return places.current.flatMap((place, index) => {
      placeOnStem(handleAt(index), place?.anchor ?? null, place?.knob ?? null);
      return place ? boxesOfHandle(place.anchor, place.knob) : [];
    });
  });
  // Only one reading shows at a time, so none reserves any room.
  usePlacement('readings', (room) => {
    for (const [index, place] of places.current.entries()) {
      const reading = handleAt(index)?.querySelector<HTMLElement>('.knob-label');
      if (!place || !reading) continue;
      const size = new Vector2(textWidthPx(reading.textContent) + READING_PX.padding, READING_PX.height);
      placeAt(reading, placeReading(place.knob, size, room).sub(place.knob));
    }
    return [];
  });
  return (
    <div ref={layer}>
      {specs.map((spec, index) => (
        <div key={spec.role} className="handle" style={{ '--colour': STYLES[spec.role].colour } as CSSProperties}>
          <Knob spec={spec} placeNow={() => places.current[index]} />
        </div>
      ))}
      {end && (
        <div className="handle end-handle">
          <EndKnob spec={end} placeNow={() => places.current[specs.length]} />
        </div>
      )}
    </div>
  );
}
