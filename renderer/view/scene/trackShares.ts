// How a coaster's switches and moving track stand at the moment that is being drawn.
import { type TrackShares, trackSharesAt } from '../../../shared/dynamics';
import { usePlayback } from '../../state/playback/playback';
import { stepAt } from '../../state/results/sampling';
import type { DrawnCoaster } from './useDrawnCoasters';

/** Explore runs the track itself. At other times this is null. */
export const liveTrack: { sharesOf: ((coaster: DrawnCoaster) => TrackShares | undefined) | null } = { sharesOf: null };

export function drawnSharesOf(coaster: DrawnCoaster): TrackShares {
  const { view, dispatchS } = coaster;
  const step = stepAt(view, usePlayback.getState().timeS - dispatchS);
  return liveTrack.sharesOf?.(coaster) ?? trackSharesAt(view.network, view.moves, step);
}
