import { type ReactNode, useRef } from 'react';
import { usePlayhead } from '../../state/playback/playback';

interface Props {
  textAt(timeS: number): string;
  className?: string;
}

/** Text that follows the playhead without rendering. */
export function LiveText({ textAt, className }: Props): ReactNode {
  const span = useRef<HTMLSpanElement>(null);
  usePlayhead((timeS) => {
    const text = textAt(timeS);
    // Writing even the same text would lay it out and paint it again.
    if (span.current && span.current.textContent !== text) span.current.textContent = text;
  });
  return <span ref={span} className={className} />;
}
