// How a coaster's switches and moving track stand at the moment that is being drawn.
import type { RideView } from '../../../shared/analysis';
import { STEPS_PER_SECOND, type TrackShares, trackSharesAt } from '../../../shared/dynamics';
import { usePlayback } from '../../state/playback/playback';
import type { DrawnCoaster } from './useDrawnCoasters';

/** Explore runs the track itself. At other times this is null. */
export const liveTrack: { sharesOf: ((coaster: DrawnCoaster) => TrackShares | undefined) | null } = { sharesOf: null };

export const sharesAtPlayhead = (view: RideView, dispatchS = 0): TrackShares =>
  trackSharesAt(view.network, view.moves, (usePlayback.getState().timeS - dispatchS) * STEPS_PER_SECOND);

export const drawnSharesOf = (coaster: DrawnCoaster): TrackShares =>
  liveTrack.sharesOf?.(coaster) ?? sharesAtPlayhead(coaster.view, coaster.dispatchS);
