// Small pieces that the Review pane's tabs are laid out with.
import type { ReactNode } from 'react';

export function Part({ title, note, children }: { title: string; note?: string; children: ReactNode }): ReactNode {
  return (
    <section className="review-part" aria-label={title}>
      <h3 className="caption">{title}</h3>
      {children}
      {note && <p className="note">{note}</p>}
    </section>
  );
}

/** It repeats a figure that stands beside it, and so is hidden from screen readers. */
export function Bar({ share, colour }: { share: number; colour: string }): ReactNode {
  return (
    <span className="share-bar" aria-hidden>
      <span style={{ width: `${100 * share}%`, background: colour }} />
    </span>
  );
}
