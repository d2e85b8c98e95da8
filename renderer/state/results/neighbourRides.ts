// The rides of the coasters other than the chosen one. Each is asked for once, and kept until that coaster changes.

import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { RideView } from '../../../shared/analysis';
import { coasterNameOf, type Design, type TrackDesign, withoutPlan } from '../../../shared/design';
import { dispatchTimeS } from '../../../shared/dynamics';
import { newestWins } from '../../kit/newestWins';
import { notify } from '../../kit/notices';
import { currentDesign, useDocument } from '../document/documentStore';
import { askHost } from '../host';
import { showsOtherCoaster, useRide } from './rideStore';

/** A coaster beside the one whose ride `useRide` holds. */
export interface Neighbour {
  coaster: TrackDesign;
  name: string;
  /** Of its middle row. Its findings and gaps are not to be relied on. */
  view: RideView;
  /** When its train leaves its station, on the playhead's clock. */
  dispatchS: number;
}

interface NeighbourState {
  /** Those that have track, hidden ones too. An entry stays the same object until it changes. */
  neighbours: readonly Neighbour[];
  isComputing: boolean;
}

export const useNeighbourRides = create<NeighbourState>(() => ({ neighbours: [], isComputing: false }));

export const neighbours = (): readonly Neighbour[] => useNeighbourRides.getState().neighbours;
export const useNeighbours = (): readonly Neighbour[] => useNeighbourRides((state) => state.neighbours);

export const visibleNeighbours = (): Neighbour[] => neighbours().filter(({ coaster }) => !coaster.isHidden);

export function whenNeighboursRidden(): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (useNeighbourRides.getState().isComputing) return;
      stop();
      resolve();
    };
    const stop = useNeighbourRides.subscribe(check);
    check();
  });
}

interface KeptRide {
  /** Null if the view only stands in until the right one comes. */
  key: string[] | null;
  view: RideView | null;
}

/** By the coaster's id. */
let kept = new Map<string, KeptRide>();

const texts = new WeakMap<object, string>();

function textOf(part: object): string {
  const text = texts.get(part) ?? JSON.stringify(part);
  texts.set(part, text);
  return text;
}

/** All that a ride depends on. It goes by content, since an editing aid returns a copy of the whole design. */
function keyOf({ site }: Design, { sections, start, train, designedFor, operation }: TrackDesign): string[] {
  return [sections, start, train, designedFor, operation, site.terrain].map(textOf);
}

/** For a moment after another coaster is chosen, it is still the one before. */
const riddenId = (): string | undefined => useRide.getState().shownDesign?.tracks[0].id;

const isOpening = (): boolean => useRide.getState().shownSerial !== useDocument.getState().serial;

/** A drag leaves the others as they are until it ends. */
function nextToRide(): TrackDesign | undefined {
  if (isOpening() || useDocument.getState().preview) return undefined;
  const design = currentDesign();
  return design.tracks
    .slice(1)
    .find((coaster) => coaster.id !== riddenId() && !shallow(kept.get(coaster.id)?.key, keyOf(design, coaster)));
}

function listNeighbours(): readonly Neighbour[] {
  const [design, before] = [currentDesign(), neighbours()];
  const ridden = design.tracks.find(({ id }) => id === riddenId()) ?? design.tracks[0];
  const listed = design.tracks.flatMap((coaster): Neighbour | [] => {
    const view = coaster.id !== riddenId() && kept.get(coaster.id)?.view;
    if (!view) return [];
    const dispatchS = dispatchTimeS(coaster.operation, ridden.operation);
    const neighbour = { coaster, name: coasterNameOf(design, coaster), view, dispatchS };
    return before.find((earlier) => shallow(earlier, neighbour)) ?? neighbour;
  });
  return shallow(before, listed) ? before : listed;
}

const rideNext = newestWins<void>(async () => {
  const [design, coaster, keptThen] = [currentDesign(), nextToRide(), kept];
  if (!coaster) return;
  const { format, version, name, site } = withoutPlan(design);
  const alone: Design = { format, version, name, site: { ...site, scenery: undefined }, tracks: [coaster] };
  const result = await askHost('neighbourRide', { design: alone });
  if (kept !== keptThen) return;
  if (!result.ok) {
    notify({ tone: 'error', title: `Could not draw ${coasterNameOf(design, coaster)}`, lines: [result.message] });
  }
  kept.set(coaster.id, { key: keyOf(design, coaster), view: result.ok ? result.value : null });
  update();
});

function update(): void {
  // The last design stays on show, whole, until the new one's first ride comes.
  const next = { neighbours: isOpening() ? neighbours() : listNeighbours(), isComputing: nextToRide() !== undefined };
  if (!shallow(next, useNeighbourRides.getState())) useNeighbourRides.setState(next);
  if (next.isComputing) rideNext();
}

type RideState = ReturnType<typeof useRide.getState>;

/** A coaster that is no longer the chosen one has been ridden already. */
function keepLastRide({ view, shownDesign }: RideState, isFinal: boolean): void {
  if (!shownDesign) return;
  const [coaster] = shownDesign.tracks;
  const key = keyOf(shownDesign, coaster);
  if (!shallow(kept.get(coaster.id)?.key, key)) kept.set(coaster.id, { key: isFinal ? key : null, view });
}

export function startFollowingNeighbours(): void {
  /** Whether the ride on show is what a neighbour's would be: no draft, and for no chosen seat. */
  let isFinal = false;
  useRide.subscribe((state, previous) => {
    if (state.shownSerial !== previous.shownSerial) kept = new Map();
    else if (showsOtherCoaster(state, previous)) keepLastRide(previous, isFinal);
    if (state.view !== previous.view) {
      isFinal = !state.isComputing && ![state.row, state.seat, state.sensor, state.shownLap].some(Boolean);
    }
    update();
  });
  useDocument.subscribe(update);
}
