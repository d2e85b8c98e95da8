// The chosen coaster's races. They are worked out only while something shows them, once an edit has settled.

import { useEffect } from 'react';
import { create } from 'zustand';
import type { Heat, Race } from '../../../shared/analysis';
import { type Design, withoutPlan } from '../../../shared/design';
import { newestWins } from '../../kit/newestWins';
import { isOtherCoaster, useDocument } from '../document/documentStore';
import { isSameButForSupports } from '../document/sameRide';
import { askHost } from '../host';
import { useRide } from './rideStore';

interface RaceState {
  races: Race[] | null;
  /** The design that they are of. After an edit it is the one before, until new races arrive. */
  ofDesign: Design | null;
  failure: string | null;
  /** Which race is shown, and which of its heats. */
  raceIndex: number;
  heatIndex: number;
}

const NONE: RaceState = { races: null, ofDesign: null, failure: null, raceIndex: 0, heatIndex: 0 };

export const useRaceStore = create<RaceState>(() => NONE);

const isShown = (design: Design): boolean => design === useRide.getState().shownDesign;

const compute = newestWins(async (design: Design) => {
  const { ofDesign } = useRaceStore.getState();
  if (!isShown(design) || ofDesign === design) return;
  if (ofDesign && isSameButForSupports(ofDesign, design)) return useRaceStore.setState({ ofDesign: design });
  const result = await askHost('races', { design: withoutPlan(design) });
  if (!isShown(design)) return;
  const outcome = result.ok ? { races: result.value, failure: null } : { races: null, failure: result.message };
  useRaceStore.setState({ ...outcome, ofDesign: design });
});

useDocument.subscribe((state, previous) => isOtherCoaster(state, previous) && useRaceStore.setState(NONE));

export interface ShownRace {
  race: Race;
  heat: Heat;
  /** Which of the pair is the chosen coaster. */
  side: number;
  /** The time on the race's clock at which the playhead's starts. */
  clockS: number;
}

function shownRaceOf({ races, ofDesign, raceIndex, heatIndex }: RaceState): ShownRace | null {
  const race = races?.[raceIndex] ?? races?.[0];
  if (!race) return null;
  const side = race.entrants.findIndex(({ id }) => id === ofDesign?.tracks[0].id);
  return { race, heat: race.heats[heatIndex] ?? race.heats[0], side, clockS: race.entrants[side].dispatchS };
}

export function useRaces(isWanted = true): RaceState & { shown: ShownRace | null; isCurrent: boolean } {
  const design = useRide((state) => (isWanted && !state.isComputing ? state.shownDesign : null));
  useEffect(() => {
    if (design) compute(design);
  }, [design]);
  const state = useRaceStore();
  return {
    ...state,
    shown: isWanted ? shownRaceOf(state) : null,
    isCurrent: design !== null && state.ofDesign === design,
  };
}
