import type { ReactNode } from 'react';

function reveal(complaint: HTMLElement | null): void {
  complaint?.scrollIntoView({ block: 'nearest' });
}

/** Why a field refused what was typed. It scrolls into view, since its field may be the last that its pane shows. */
export function FieldError({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="complaint" role="alert" ref={reveal}>
      {children}
    </p>
  );
}
