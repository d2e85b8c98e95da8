import type { ReactNode } from 'react';

/** Values under their labels. The class lays them out. */
export function FigureList({ figures, className }: { figures: Record<string, string>; className: string }): ReactNode {
  return (
    <dl className={className}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
