// What each coaster's structure carries. It is worked out once edits have rested, by the worker that runs the review.
import { useEffect } from 'react';
import { create } from 'zustand';
import { type Design, withFirstId, withoutPlan } from '../../../shared/design';
import type { LoadsResult } from '../../../shared/host';
import { newestWins } from '../../kit/newestWins';
import { currentDesign, designOf, useDocument } from '../document/documentStore';
import { isSameToReview } from '../document/sameRide';
import { askHost } from '../host';
import { useNeighbourRides, visibleNeighbours } from './neighbourRides';
import { isReviewRunning, useReviewRun } from './reviewRun';
import { useRide } from './rideStore';

export interface KnownLoads {
  /** After a failure, it is the last that there was. */
  result: LoadsResult | null;
  /** The design that was last asked about. After an edit it is the one before, until the answer comes. */
  ofDesign: Design;
  failure: string | null;
}

/** By the coaster's id. */
export const useLoadsStore = create<{ known: ReadonlyMap<string, KnownLoads> }>(() => ({ known: new Map() }));

/** A little longer than the review waits, so that it has begun. */
const REST_MS = 450;

let restTimer: ReturnType<typeof setTimeout> | undefined;
let hasRested = false;
/** How many things are showing the loads, or waiting for them. */
let watchers = 0;

/** Choosing another coaster changes the order of the list, and no load. */
const inOrderOfIds = (design: Design): Design => ({
  ...design,
  tracks: design.tracks.toSorted((a, b) => (a.id < b.id ? -1 : 1)) as Design['tracks'],
});

const isOf = (known: KnownLoads | undefined, design: Design): boolean =>
  known !== undefined && isSameToReview(inOrderOfIds(known.ofDesign), inOrderOfIds(design));

/** The first coaster on show whose loads are missing or out of date. */
function nextDueId(): string | undefined {
  const [design, { view, failure }] = [currentDesign(), useRide.getState()];
  const shown = [...(view && !failure ? [design.tracks[0]] : []), ...visibleNeighbours().map(({ coaster }) => coaster)];
  return shown.find(({ id }) => !isOf(useLoadsStore.getState().known.get(id), design))?.id;
}

/** Unless they are wanted, they wait for the review, which has then worked them out already. */
const mayAsk = (): boolean => hasRested && (watchers > 0 || !isReviewRunning());

function keep(id: string, changes: Pick<KnownLoads, 'ofDesign' | 'failure'> & Partial<KnownLoads>): void {
  const { known } = useLoadsStore.getState();
  const kept = [...known].filter(([other]) => currentDesign().tracks.some((coaster) => coaster.id === other));
  useLoadsStore.setState({ known: new Map([...kept, [id, { result: null, ...known.get(id), ...changes }]]) });
}

async function ask(id: string): Promise<void> {
  const [ofDesign, { serial }] = [currentDesign(), useDocument.getState()];
  const reply = await askHost('loads', { design: withoutPlan(withFirstId(ofDesign, id)) });
  if (serial !== useDocument.getState().serial) return;
  keep(id, reply.ok ? { ofDesign, result: reply.value, failure: null } : { ofDesign, failure: reply.message });
}

const askForDue = newestWins<void>(async () => {
  const id = mayAsk() ? nextDueId() : undefined;
  if (id === undefined) return;
  await ask(id);
  askForDue();
});

/** Asks again about the chosen coaster. */
export const retryLoads = (): Promise<void> => ask(currentDesign().tracks[0].id);

function awaitRest(): void {
  clearTimeout(restTimer);
  hasRested = false;
  if (useRide.getState().isComputing || useNeighbourRides.getState().isComputing) return;
  if (useDocument.getState().preview) return;
  restTimer = setTimeout(() => {
    hasRested = true;
    askForDue();
  }, REST_MS);
}

export function startFollowingLoads(): void {
  useDocument.subscribe((state, previous) => {
    if (state.serial !== previous.serial) useLoadsStore.setState({ known: new Map() });
  });
  for (const store of [useDocument, useRide, useNeighbourRides]) store.subscribe(awaitRest);
  useReviewRun.subscribe(() => askForDue());
}

/** Puts the loads ahead of the rest of the review, until the function that it returns is called. */
function wantLoads(): () => void {
  watchers++;
  askForDue();
  return () => void watchers--;
}

/** Until every coaster on show has its loads, or has failed to get them, or the wait is cancelled. */
export function whenLoadsKnown(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (nextDueId() !== undefined && !signal.aborted) return;
      for (const stop of stops.splice(0)) stop();
      resolve();
    };
    const stops = [wantLoads(), useLoadsStore.subscribe(check), useRide.subscribe(check)];
    signal.addEventListener('abort', check);
    check();
  });
}

export interface ShownLoads extends Omit<KnownLoads, 'ofDesign'> {
  /** Whether they are of the design as it is now. */
  isCurrent: boolean;
}

/** The latest for the coaster whose ride is on show. What does not want them is not rendered for them. */
export function useLoads(isWanted = true): ShownLoads {
  useEffect(() => (isWanted ? wantLoads() : undefined), [isWanted]);
  const id = useRide((state) => state.shownDesign?.tracks[0].id);
  const known = useLoadsStore((state) => (isWanted && id !== undefined ? state.known.get(id) : undefined));
  const isCurrent = useDocument((state) => isOf(known, designOf(state)));
  const rideFailure = useRide((state) => (isWanted ? state.failure : null));
  const failure = isCurrent ? (known?.failure ?? null) : rideFailure;
  return { result: failure ? null : (known?.result ?? null), failure, isCurrent };
}
