import type { ReactNode } from 'react';

/** It repeats a figure that stands beside it, and so is hidden from screen readers. */
export function ShareBar({ share, colour }: { share: number; colour: string }): ReactNode {
  return (
    <span className="share-bar" aria-hidden>
      <span style={{ width: `${100 * share}%`, background: colour }} />
    </span>
  );
}
