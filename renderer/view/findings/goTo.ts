// Bringing the selection, the playhead, the charts and the 3D view to one part of the ride.
import { type Finding, type Place, timeReachingS } from '../../../shared/analysis';
import { type Span, sectionAt } from '../../../shared/geometry';
import { pick, select, selectedIds } from '../../state/document/selection';
import { chosenSupports, partFound, selectSupport } from '../../state/editing/supportSelection';
import { pause, seek, selectedSpan } from '../../state/playback/playback';
import { useRide } from '../../state/results/rideStore';
import { showSpanInCharts, showTimeInCharts } from '../plots/chartWindow';
import { framePlace, frameSections, frameSupport } from '../viewport/cameraMoves';

/** With no time, it is when the front car first gets there. */
export function goToPlace({
  distanceM,
  timeS,
  sectionId,
  isUnreached,
}: Pick<Place, 'distanceM'> & Partial<Place>): void {
  const { view } = useRide.getState();
  if (!view) return;
  select([sectionId ?? sectionAt(view.sections, distanceM).id]);
  framePlace(distanceM);
  if (isUnreached) return;
  const shownS = timeS ?? timeReachingS(view.bones, view.frontM, distanceM);
  pause();
  seek(shownS);
  showTimeInCharts(shownS);
}

export function goToSupport(found: NonNullable<Finding['support']>): void {
  const support = chosenSupports().find((each) => each.id === found.id);
  if (!support) return;
  selectSupport(support.id, partFound(support, found));
  frameSupport(support);
}

function goToSelection(): void {
  frameSections(selectedIds());
  const span = selectedSpan();
  if (!span) return;
  pause();
  seek(span.startS);
  showSpanInCharts(span);
}

/** A click on a section's row, which selects as it does in the section list. */
export function goToSection(id: string, modifiers: Parameters<typeof pick>[1]): void {
  pick(id, modifiers);
  goToSelection();
}

/** To the sections whose middles are on the rails or, if there are none, to those that hold them. */
export function goToRails(rails: readonly Span[]): void {
  const sections = useRide.getState().view?.sections ?? [];
  const within = sections.filter((section) => {
    const middleM = (section.startM + section.endM) / 2;
    return section.endM > section.startM && rails.some(({ startM, endM }) => middleM >= startM && middleM <= endM);
  });
  const holding = sections.length > 0 ? rails.map(({ startM, endM }) => sectionAt(sections, (startM + endM) / 2)) : [];
  select([...new Set((within.length > 0 ? within : holding).map(({ id }) => id))]);
  goToSelection();
}
