import type { NearMiss } from '../../../../shared/analysis';
import { describeLoads } from '../../../../shared/report';
import { notify } from '../../../kit/notices';
import { useCoasters } from '../../../state/document/documentStore';
import { useReviewPane } from '../../../state/panes/reviewPaneStore';
import { usePlayback } from '../../../state/playback/playback';
import { type ShownRace, useRaces } from '../../../state/results/raceStore';
import { goToPlace } from '../../../view/findings/goTo';

/** The race whose near misses are marked in the 3D view, which they are while its tab is open. */
export function useMarkedRace(): ShownRace | null {
  const isReviewing = usePlayback((state) => state.mode === 'review');
  const isOpen = useReviewPane((state) => state.tab === 'race');
  const hasSeveral = useCoasters().length > 1;
  return useRaces(isReviewing && isOpen && hasSeveral).shown;
}

export function goToNearMiss({ race, heat, side, clockS }: ShownRace, { places, timeS }: NearMiss): void {
  const { distanceM } = places[side];
  if (heat === race.heats[0]) {
    goToPlace({ distanceM, timeS: timeS - clockS });
    return;
  }
  goToPlace({ distanceM });
  const lines = [`The near miss’s figures are for “${describeLoads(race, heat)}”.`];
  notify({ tone: 'brief', title: 'The view shows the trains as designed', lines });
}
