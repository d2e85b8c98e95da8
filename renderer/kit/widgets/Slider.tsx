import { type PointerEvent, type ReactNode, useRef } from 'react';
import type { Scrub } from '../input/drag';
import { Hint } from './Hint';
import './slider.css';

interface Props {
  label: string;
  min: number;
  max: number;
  step: number;
  value: number;
  /** The value as it is shown beside the slider. */
  text?: string;
  onChange(value: number): void;
  /** Takes the changes that the pointer makes, from press to release, in place of `onChange`. */
  beginScrub?(): Scrub;
}

export function Slider({ label, text, onChange, beginScrub, ...range }: Props): ReactNode {
  const scrub = useRef<Scrub | undefined>(undefined);
  const press = ({ button }: PointerEvent): void => {
    if (button === 0) scrub.current = beginScrub?.();
  };
  const release = ({ currentTarget }: PointerEvent<HTMLInputElement>): void => {
    scrub.current?.finish();
    scrub.current = undefined;
    // Once dragged, it would otherwise keep the arrow keys from the playhead.
    currentTarget.blur();
  };
  return (
    <Hint text={label}>
      <span className="slider">
        <input
          type="range"
          aria-label={label}
          aria-valuetext={text}
          {...range}
          onChange={(event) => (scrub.current?.update ?? onChange)(event.target.valueAsNumber)}
          onPointerDown={press}
          onPointerUp={release}
          onPointerCancel={release}
        />
        {text && <span aria-hidden>{text}</span>}
      </span>
    </Hint>
  );
}
