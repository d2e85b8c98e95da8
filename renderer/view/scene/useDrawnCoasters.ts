import { useMemo } from 'react';
import type { RideView } from '../../../shared/analysis';
import { designOf, useDocument } from '../../state/document/documentStore';
import { useNeighbours } from '../../state/results/neighbourRides';
import { useRide } from '../../state/results/rideStore';
import type { DrawnCoaster } from '../drawnCoaster';

export type { DrawnCoaster };

/** Every coaster that has track, in an order that choosing another does not change. `view` is the chosen one's. */
export function useDrawnCoasters(view: RideView | null): DrawnCoaster[] {
  const neighbours = useNeighbours();
  const id = useRide((state) => state.shownDesign?.tracks[0].id);
  // The document's colours show at once. A coaster that it has just lost is drawn until the next ride comes.
  const lookRidden = useRide((state) => state.shownDesign?.tracks[0].look);
  const look = useDocument((state) => designOf(state).tracks.find((each) => each.id === id)?.look) ?? lookRidden;
  return useMemo(() => {
    const others = neighbours.map(({ coaster, ...ride }) => ({
      id: coaster.id,
      view: ride.view,
      look: coaster.look,
      isHidden: coaster.isHidden === true,
      isChosen: false,
      dispatchS: ride.dispatchS,
    }));
    const chosen = view && id && look ? [{ id, view, look, isHidden: false, isChosen: true, dispatchS: 0 }] : [];
    return [...chosen, ...others].sort((a, b) => (a.id < b.id ? -1 : 1));
  }, [neighbours, view, id, look]);
}
