// The articles that the user has dropped. The worker flies them all together, since they may strike each other.

import { create } from 'zustand';
import type { Design } from '../../../shared/design';
import { articleSettingsOf, withoutPlan } from '../../../shared/design';
import type { Train } from '../../../shared/dynamics';
import { isPlaceTaken, STEPS_PER_SECOND, seatPlacesOf } from '../../../shared/dynamics';
import { type Flight, MAX_DROPS, type Release } from '../../../shared/studies';
import { newestWins } from '../../kit/newestWins';
import { whileBusy } from '../../kit/notices';
import { currentDesign, designOf, isOtherCoaster, useDocument } from '../../state/document/documentStore';
import { isSameRide } from '../../state/document/sameRide';
import { askHostOrNotify } from '../../state/host';
import { usePlayback } from '../../state/playback/playback';
import { useRide } from '../../state/results/rideStore';
import { forgetStudy } from '../../state/results/studyStore';

export interface Drop {
  release: Release;
  flight: Flight;
}

interface DropState {
  /** Those that have been asked for. `drops` lags behind while the worker flies them. */
  releases: Release[];
  /** The one among them that a study made. It flies alone, as it did there, and the user's own fly together. */
  studied: Release | null;
  drops: Drop[];
  /** The design that they were flown on. */
  design: Design | null;
  isBusy: boolean;
  chosenIndex: number;
  /** Whether the camera keeps to the chosen one. */
  isFollowing: boolean;
}

const NONE: DropState = {
  releases: [],
  studied: null,
  drops: [],
  design: null,
  isBusy: false,
  chosenIndex: 0,
  isFollowing: false,
};

export const useDrops = create<DropState>(() => NONE);

const ownOf = ({ releases, studied }: DropState): Release[] => releases.filter((release) => release !== studied);

/** In the order of the releases. Null if any could not be flown. */
async function flightsOf(state: DropState, design: Design): Promise<Flight[] | null> {
  const own = ownOf(state);
  const flights = new Map<Release, Flight>();
  for (const releases of [own, state.releases.filter((release) => !own.includes(release))]) {
    if (releases.length === 0) continue;
    const flown = await askHostOrNotify(
      'dropArticles',
      { design: withoutPlan(design), releases },
      'Could not drop the article',
    );
    if (!flown) return null;
    for (const [index, flight] of flown.entries()) flights.set(releases[index], flight);
  }
  return state.releases.flatMap((release) => flights.get(release) ?? []);
}

const flyAll = newestWins(async (state: DropState) => {
  const { releases } = state;
  const design = currentDesign();
  const flights = await whileBusy('Dropping…', flightsOf(state, design));
  if (useDrops.getState().releases !== releases) return;
  useDrops.setState(({ drops: before }) => {
    if (!flights) return { releases: before.map(({ release }) => release), isBusy: false };
    const drops = flights.map((flight, index) => ({ release: releases[index], flight }));
    return { drops, design, isBusy: false, chosenIndex: drops.length - 1 };
  });
});

export const clearDrops = (): void => useDrops.setState(NONE);

function setReleases(releases: Release[]): void {
  if (releases.length === 0) clearDrops();
  else {
    useDrops.setState({ releases, isBusy: true });
    flyAll(useDrops.getState());
  }
}

function firstRiderIn(train: Train, row: number): number {
  const place = seatPlacesOf(train).find((each) => each[0] === row && isPlaceTaken(train, each));
  return place?.[1] ?? 1;
}

/** From the seat that is shown, or its row's leftmost rider. The oldest is removed when there are too many. */
export function dropAtPlayhead(): void {
  const { view } = useRide.getState();
  if (!view) return;
  const settings = articleSettingsOf(currentDesign());
  const step = Math.floor(usePlayback.getState().timeS * STEPS_PER_SECOND + 1e-6);
  const seat = view.seat ?? firstRiderIn(view.train, view.row);
  const release = { article: settings, step, row: view.row, seat, heldAt: settings.heldAt };
  const state = useDrops.getState();
  const oldest = ownOf(state).at(-MAX_DROPS);
  setReleases([...state.releases.filter((other) => other !== oldest), release]);
}

export const dropAgain = (): void => setReleases([...useDrops.getState().releases]);

export const removeDrop = ({ release }: Drop): void =>
  setReleases(useDrops.getState().releases.filter((other) => other !== release));

/**
 * Shows a study's release beside the user's own, in place of the last such. Resolves once it has been flown, or has
 * failed.
 */
export function dropStudied(release: Release): Promise<void> {
  const own = ownOf(useDrops.getState());
  useDrops.setState({ studied: release });
  setReleases([...own, release]);
  return new Promise((resolve) => {
    const stop = useDrops.subscribe(({ isBusy }) => {
      if (isBusy) return;
      stop();
      resolve();
    });
  });
}

/** A drop keeps its own article, so of the settings only those of collision can outdate it. */
function areOutdatedBy(flown: Design | null, design: Design): boolean {
  if (!flown) return false;
  const [before, now] = [flown, design].map(articleSettingsOf);
  return !isSameRide(flown, design) || before.collisions !== now.collisions || before.nearbyM !== now.nearbyM;
}

export const areDropsOutdated = (): boolean => areOutdatedBy(useDrops.getState().design, currentDesign());

export function useAreDropsOutdated(): boolean {
  const flown = useDrops((state) => state.design);
  return useDocument((state) => areOutdatedBy(flown, designOf(state)));
}

export function chosenDrop(): Drop | undefined {
  const { drops, chosenIndex } = useDrops.getState();
  return areDropsOutdated() ? undefined : drops.at(chosenIndex);
}

export function startForgettingOldArticles(): void {
  useDocument.subscribe((state, previous) => {
    if (!isOtherCoaster(state, previous)) return;
    forgetStudy();
    clearDrops();
  });
}
