// The knob that moves a section's end, and the card in which that place is typed.
import { Move } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { clamp, metres, phrase } from '../../../shared/core';
import { onEscape, stepScaleOf } from '../../kit/input/drag';
import { commitTyping } from '../../kit/input/typing';
import { ShownNumber } from '../../kit/widgets/shownNumber';
import { useUnits } from '../../state/units';
import { NumberInput } from '../../view/controls/NumberInput';
import { directionOfKey } from '../../view/handles/groundDrag';
import type { HandlePlace } from '../../view/handles/handleLayout';
import { beginEndMove, dragEnd, moveEndOnce, useEndDrag } from './endMoves';
import { END_FIELDS, type EndSpec } from './handleSpecs';

const AXES = ['x', 'z', 'y'] as const;
const CARD_GAP_PX = 8;

function EndFields({ sectionId, anchor }: EndSpec): ReactNode {
  return AXES.map((axis) => (
    <NumberInput
      key={axis}
      field={END_FIELDS[axis]}
      value={anchor[axis]}
      onChange={(placeM, isNudge) => moveEndOnce({ sectionId, placeM: { [axis]: placeM } }, isNudge)}
      beginScrub={() => {
        const { moveTo, finish } = beginEndMove(sectionId);
        return { update: (placeM) => moveTo({ [axis]: placeM }), finish };
      }}
    />
  ));
}

export function EndKnob({ spec, placeNow }: { spec: EndSpec; placeNow(): HandlePlace | null }): ReactNode {
  const units = useUnits();
  const missM = useEndDrag((state) => state.missM);
  const knob = useRef<HTMLButtonElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  const height = new ShownNumber(END_FIELDS.y, units);

  /** It stays where it opens, while the knob moves with the track. */
  const showCard = (shown: HTMLDivElement | null): void => {
    if (!shown || !knob.current || shown.matches(':popover-open')) return;
    shown.showPopover();
    const { right, top } = knob.current.getBoundingClientRect();
    shown.style.left = `${clamp(right + CARD_GAP_PX, 0, innerWidth - shown.offsetWidth)}px`;
    shown.style.top = `${clamp(top, 0, innerHeight - shown.offsetHeight)}px`;
    shown.querySelector('input')?.select();
  };
  const onKey = (event: KeyboardEvent): void => {
    const direction = event.altKey ? undefined : directionOfKey(event.key);
    if (!direction && event.key !== 'Enter') return;
    event.preventDefault();
    const placeM = direction?.multiplyScalar(height.stored(height.step * stepScaleOf(event)));
    if (placeM) void moveEndOnce({ sectionId: spec.sectionId, placeM: { ...placeM }, isRelative: true }, true);
    else setIsOpen(true);
  };
  useEffect(() => {
    if (!isOpen) return;
    const listening = onEscape(() => {
      // Closed first, since to leave a field is to commit what was typed in it.
      flushSync(() => setIsOpen(false));
      knob.current?.focus();
    });
    // A browser's own light dismissal would take the click that opened the card for one outside it.
    const closeIfOutside = ({ target }: PointerEvent): void => {
      if (target instanceof Element && target.closest('.end-card')) return;
      commitTyping();
      setIsOpen(false);
    };
    window.addEventListener('pointerdown', closeIfOutside, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);
  const reading = missM
    ? units.word(phrase`Out of reach by ${metres(missM, 1)}`)
    : `${height.text(spec.anchor.y)} ${height.symbol} high`;

  return (
    <>
      <button
        ref={knob}
        type="button"
        className="knob end-knob"
        aria-label="End handle"
        aria-description="Arrow keys move the end over the ground, and Page Up and Page Down change its height."
        aria-haspopup="dialog"
        data-dragging={missM !== null}
        data-is-short={Boolean(missM)}
        onPointerDown={(press) => {
          const place = placeNow();
          if (place) dragEnd(press, spec, place, () => setIsOpen(true));
        }}
        onKeyDown={onKey}
      >
        <Move aria-hidden />
        <span className="knob-label" hidden={isOpen}>
          {missM === null ? 'Drag the end. Shift for height, or click to type.' : <strong>{reading}</strong>}
        </span>
      </button>
      {isOpen && (
        <div ref={showCard} popover="manual" role="dialog" aria-label="End of the section" className="end-card">
          <EndFields {...spec} />
        </div>
      )}
    </>
  );
}
