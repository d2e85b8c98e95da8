import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** A dot before the title. */
  colour?: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Group({ title, colour, action, children }: Props): ReactNode {
  return (
    <section className="group" aria-label={title}>
      <header className="row">
        {colour && <span className="dot" style={{ background: colour }} />}
        <h3 className="caption grow">{title}</h3>
        {action}
      </header>
      {children}
    </section>
  );
}
