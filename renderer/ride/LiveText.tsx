import { type ReactNode, useRef } from 'react';
import { usePlayhead } from './playback';

interface Props {
  textAt(timeS: number): string;
  className?: string;
}

/** Text that follows the playhead without rendering. */
export function LiveText({ textAt, className }: Props): ReactNode {
  const span = useRef<HTMLSpanElement>(null);
  usePlayhead((timeS) => {
    if (span.current) span.current.textContent = textAt(timeS);
  });
  return <span ref={span} className={className} />;
}
