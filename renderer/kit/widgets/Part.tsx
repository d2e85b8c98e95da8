import type { ReactNode } from 'react';

/** A titled part of a tab, with a note under it. */
export function Part({ title, note, children }: { title: string; note?: string; children: ReactNode }): ReactNode {
  return (
    <section className="review-part" aria-label={title}>
      <h3 className="caption">{title}</h3>
      {children}
      {note && <p className="note">{note}</p>}
    </section>
  );
}
