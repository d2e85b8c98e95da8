import type { RideView } from '../../../shared/analysis';
import { listedCoasters } from '../../state/document/documentStore';
import { neighbours } from '../../state/results/neighbourRides';
import { useRide } from '../../state/results/rideStore';

/**
 * The site is for every coaster that has track, hidden or not. They come in their list's order, whichever is chosen.
 */
export function allViews(): RideView[] {
  const { view, shownDesign } = useRide.getState();
  const viewOf = (id: string): RideView | null | undefined =>
    id === shownDesign?.tracks[0].id ? view : neighbours().find(({ coaster }) => coaster.id === id)?.view;
  return listedCoasters().flatMap(({ id }) => viewOf(id) ?? []);
}
