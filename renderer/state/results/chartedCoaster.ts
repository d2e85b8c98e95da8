// The other coaster whose curves the charts lay over the chosen one's. It lasts until another design opens.
import { create } from 'zustand';
import { useDocument } from '../document/documentStore';
import { type Neighbour, neighbours, useNeighbours } from './neighbourRides';

export const useChartedId = create<{ id: string | null }>(() => ({ id: null }));

export const chartCoaster = (id: string | null): void => useChartedId.setState({ id });

export const chartedCoaster = (): Neighbour | undefined =>
  neighbours().find(({ coaster }) => coaster.id === useChartedId.getState().id);

export function useChartedCoaster(): Neighbour | undefined {
  const id = useChartedId((state) => state.id);
  return useNeighbours().find(({ coaster }) => coaster.id === id);
}

useDocument.subscribe(({ serial, history }, previous) => {
  if (serial !== previous.serial) chartCoaster(null);
  // Choosing the one that is laid over swaps the two.
  else if (history.present.tracks[0].id === useChartedId.getState().id)
    chartCoaster(previous.history.present.tracks[0].id);
});
