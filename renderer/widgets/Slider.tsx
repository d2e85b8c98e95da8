import type { ReactNode } from 'react';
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
}

export function Slider({ label, text, onChange, ...range }: Props): ReactNode {
  return (
    <Hint text={label}>
      <span className="slider">
        <input
          type="range"
          aria-label={label}
          aria-valuetext={text}
          {...range}
          onChange={(event) => onChange(event.target.valueAsNumber)}
          // Once dragged, it would otherwise keep the arrow keys from the playhead.
          onPointerUp={(event) => event.currentTarget.blur()}
        />
        {text && <span aria-hidden>{text}</span>}
      </span>
    </Hint>
  );
}
