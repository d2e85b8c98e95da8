import { memo, type ReactNode, useMemo } from 'react';
import { sectionsOf } from '../../shared/design/edits';
import type { RideView } from '../../shared/protocol';
import { sectionAt } from '../../shared/track/sectionAt';
import { useDesign } from '../document/documentStore';
import { hover, pick, useSelection } from '../editing/selection';

/** A train that valleys crosses the same joins again and again; past this many, the bands say nothing. */
const MAX_BANDS = 400;

interface Band {
  id: string;
  /** Shares of the ride's duration. */
  from: number;
  to: number;
}

function bandsOf({ rowDistanceM, sections }: RideView): Band[] {
  const bands: Band[] = [];
  for (const [step, distanceM] of rowDistanceM.entries()) {
    const { id } = sectionAt(sections, distanceM);
    const share = step / Math.max(1, rowDistanceM.length - 1);
    const last = bands.at(-1);
    if (last) last.to = share;
    if (last?.id !== id) bands.push({ id, from: share, to: share });
  }
  return bands.slice(0, MAX_BANDS);
}

export const SectionBands = memo(function SectionBands({ view }: { view: RideView }): ReactNode {
  const bands = useMemo(() => bandsOf(view), [view]);
  const names = new Map(sectionsOf(useDesign()).map(({ id, name }) => [id, name]));
  const { ids, hoveredId } = useSelection();
  return bands.map(({ id, from, to }) => (
    <div
      key={from}
      className="band"
      data-selected={ids.includes(id)}
      data-hovered={hoveredId === id}
      style={{ left: `${100 * from}%`, width: `${100 * (to - from)}%` }}
    >
      <button
        type="button"
        tabIndex={-1}
        title={names.get(id)}
        onClick={(event) => pick(id, event)}
        onPointerEnter={() => hover(id)}
        onPointerLeave={() => hover(null)}
      >
        {names.get(id)}
      </button>
    </div>
  ));
});
