// The supports of each coaster, laid from what the checks lay them from. They are worked out when first asked for.
import { useSyncExternalStore } from 'react';
import { shallow } from 'zustand/shallow';
import type { RideView } from '../../../shared/analysis';
import { coasterWithId, type TrackDesign } from '../../../shared/design';
import { groundOf } from '../../../shared/site';
import { type Land, type Support, type SupportedTrack, supportsOf } from '../../../shared/structure';
import { designOf, useDocument } from '../document/documentStore';
import { useDraft } from './draftStore';
import { neighbours, useNeighbourRides } from './neighbourRides';
import { useRide } from './rideStore';

export interface LaidSupports {
  /** The one whose ride `useRide` holds comes first. Hidden ones are here too, so hiding one moves no support. */
  coasters: readonly (SupportedTrack & { view: RideView })[];
  land: Land;
  /** For each coaster in turn. */
  supports: readonly Support[][];
}

let last: { inputs: unknown[]; laid: LaidSupports | null } = { inputs: [], laid: null };

/** An edit that leaves the rails alone shows at once. Anchors on sections that have changed wait for their view. */
function riddenCoaster(shown: TrackDesign): TrackDesign {
  const edited = coasterWithId(useDocument.getState().history.present, shown.id);
  if (!edited || useDocument.getState().serial !== useRide.getState().shownSerial) return shown;
  return edited.sections === shown.sections ? edited : { ...edited, supports: shown.supports };
}

/** Null while there is no track. While track is dragged, they are those from before the drag or its last pause. */
export function laidSupports(): LaidSupports | null {
  const { view, shownDesign } = useRide.getState();
  if (view && last.laid && useDraft.getState().draft) return last.laid;
  const ridden = view && shownDesign ? [{ view, coaster: riddenCoaster(shownDesign.tracks[0]) }] : [];
  const all = [...ridden, ...neighbours().filter(({ coaster }) => coaster.id !== ridden[0]?.coaster.id)];
  const document = useDocument.getState();
  // Supports stay on the ground as it is brushed, but make way for a boundary or for scenery only once that is let go.
  const { plot, scenery } = document.history.present.site;
  const land = { ground: groundOf(designOf(document).site.terrain), plot, scenery };
  const inputs = [
    ...Object.values(land),
    ...all.flatMap(({ view, coaster }) => [view, coaster.id, coaster.look.trackStyle, coaster.supports]),
  ];
  if (shallow(inputs, last.inputs)) return last.laid;
  const coasters = all.map(({ view, coaster: { id, look, supports: overrides } }) => {
    const { bones, network, sections, zones, train } = view;
    return { id, view, bones, network, sections, zones, train, trackStyle: look.trackStyle, overrides };
  });
  last = { inputs, laid: all.length > 0 ? { coasters, land, supports: supportsOf(coasters, land) } : null };
  return last.laid;
}

/** Calls back whenever they may have changed. Returns a function that stops watching. */
export function watchLaidSupports(listener: () => void): () => void {
  const stops = [useDocument, useRide, useDraft, useNeighbourRides].map((store) => store.subscribe(listener));
  return () => {
    for (const stop of stops) stop();
  };
}

export const useLaidSupports = (): LaidSupports | null => useSyncExternalStore(watchLaidSupports, laidSupports);

const NO_SUPPORTS: Support[] = [];

export const supportsWithId = (laid: LaidSupports | null, coasterId: string): Support[] =>
  laid?.supports[laid.coasters.findIndex(({ id }) => id === coasterId)] ?? NO_SUPPORTS;
