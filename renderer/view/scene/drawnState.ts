import { shallow } from 'zustand/shallow';
import { designOf, useDocument } from '../../state/document/documentStore';
import { useSelection } from '../../state/document/selection';
import { usePalette } from '../../state/panes/paletteStore';
import { usePlayback } from '../../state/playback/playback';
import { usePreferences } from '../../state/preferences';
import { drawnView, useDraft } from '../../state/results/draftStore';
import { neighbours, useNeighbourRides } from '../../state/results/neighbourRides';
import { useRide } from '../../state/results/rideStore';
import { useCamera } from '../viewport/cameraStore';

const STORES = [
  usePlayback,
  useRide,
  useNeighbourRides,
  useDraft,
  useSelection,
  usePalette,
  usePreferences,
  useCamera,
  useDocument,
];

/** What the picture depends on. A change to a section is not here: it shows once the worker has built it. */
function drawnState(): unknown[] {
  const { site, tracks } = designOf(useDocument.getState());
  const { ids, hoveredId } = useSelection.getState();
  const whole = [usePlayback.getState(), usePreferences.getState(), useCamera.getState()];
  const parts = [drawnView(), neighbours(), usePalette.getState().ghost, ids, hoveredId];
  return [...whole, ...parts, site, tracks[0].look];
}

/** Returns a function that stops watching. */
export function watchDrawnState(onChange: () => void): () => void {
  let seen = drawnState();
  const compare = (): void => {
    const before = seen;
    seen = drawnState();
    if (!shallow(before, seen)) onChange();
  };
  const stops = STORES.map((store) => store.subscribe(compare));
  return () => {
    for (const stop of stops) stop();
  };
}
