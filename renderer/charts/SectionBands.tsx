import { memo, type ReactNode, useMemo } from 'react';
import { sectionsOf } from '../../shared/design/edits';
import type { RideView } from '../../shared/protocol';
import { STEP_S } from '../../shared/ride/clock';
import { passagesOf } from '../../shared/track/sectionAt';
import { useCommittedDesign } from '../document/documentStore';
import { hover, pick, useSelection } from '../editing/selection';
import type { TimeSpan } from '../ride/timeSpan';
import { type OverlayProps, rangeOf } from './chartAxis';
import { showSpanInCharts } from './chartWindow';
import { overlap, placeIn } from './range';

/** A train that valleys crosses the same joins again and again; past this many, the bands say nothing. */
const MAX_BANDS = 400;

/** One passage of the row through a section. */
interface Band extends TimeSpan {
  id: string;
}

function bandsOf({ rowDistanceM, sections }: RideView): Band[] {
  const passages = passagesOf(sections, rowDistanceM);
  return passages.map(({ index, firstStep }, serial) => ({
    id: sections[index].id,
    startS: firstStep * STEP_S,
    endS: (passages[serial + 1]?.firstStep ?? rowDistanceM.length - 1) * STEP_S,
  }));
}

export const SectionBands = memo(function SectionBands({ view, axis, shown }: OverlayProps): ReactNode {
  const bands = useMemo(() => bandsOf(view), [view]);
  const names = new Map(sectionsOf(useCommittedDesign()).map(({ id, name }) => [id, name]));
  const { ids, hoveredId } = useSelection();
  const visible = bands.filter((band) => overlap(shown, rangeOf(axis.positions, band))).slice(0, MAX_BANDS);
  return visible.map((band, place) => (
    <div
      // biome-ignore lint/suspicious/noArrayIndexKey: an edit then moves the bands, and need not make them anew
      key={place}
      className="band"
      data-selected={ids.includes(band.id)}
      data-hovered={hoveredId === band.id}
      style={placeIn(shown, rangeOf(axis.positions, band))}
    >
      <button
        type="button"
        tabIndex={-1}
        title={names.get(band.id)}
        onClick={(event) => pick(band.id, event)}
        onDoubleClick={() => showSpanInCharts(band)}
        onPointerEnter={() => hover(band.id)}
        onPointerLeave={() => hover(null)}
      >
        <span>{names.get(band.id)}</span>
      </button>
    </div>
  ));
});
