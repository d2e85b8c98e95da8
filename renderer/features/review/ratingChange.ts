// How much the last edit changed the ratings.
import { create } from 'zustand';
import { RATING_NAMES, type Ratings } from '../../../shared/analysis';
import { seatCount } from '../../../shared/dynamics';
import { useDocument } from '../../state/document/documentStore';
import { useRide } from '../../state/results/rideStore';

/** A smaller change would be shown as 0.00. */
export const LEAST_CHANGE = 0.005;

export interface RatingSample {
  ratings: Ratings;
  /** Of the document. */
  serial: number | null;
  coasterId?: string;
  row: number;
  seat: number | null;
  seatCount: number;
  /** False in the middle of a drag, which may yet be cancelled. */
  isSettled: boolean;
  /** What was ridden. */
  track?: object;
}

export interface RatingChange {
  /** The last settled reading, and the change that led to it. */
  before: RatingSample | null;
  settled: Ratings | null;
  shown: Ratings | null;
}

export const NO_CHANGE: RatingChange = { before: null, settled: null, shown: null };

function differenceOf(from: Ratings, to: Ratings): Ratings | null {
  const difference = { ...to };
  for (const name of RATING_NAMES) difference[name] -= from[name];
  return RATING_NAMES.some((name) => Math.abs(difference[name]) >= LEAST_CHANGE) ? difference : null;
}

export function afterSample({ before, settled }: RatingChange, sample: RatingSample): RatingChange {
  if (before?.serial !== sample.serial || before.coasterId !== sample.coasterId)
    return { ...NO_CHANGE, before: sample };
  // An edit of the train can move the middle row, and that is part of the edit.
  const isOtherSeat =
    before.seatCount === sample.seatCount && (before.row !== sample.row || before.seat !== sample.seat);
  if (isOtherSeat) return { before: sample, settled, shown: settled };
  const isAfterEdit = sample.isSettled && sample.track !== before.track;
  const shown = differenceOf(before.ratings, sample.ratings) ?? (isAfterEdit ? null : settled);
  return sample.isSettled ? { before: sample, settled: shown, shown } : { before, settled, shown };
}

export const useRatingChange = create<RatingChange>(() => NO_CHANGE);

function takeSample(): void {
  const { view, shownSerial: serial, shownDesign, isComputing } = useRide.getState();
  if (!view) {
    useRatingChange.setState(NO_CHANGE);
    return;
  }
  const { summary, row, seat, train } = view;
  const isSettled = !isComputing && useDocument.getState().preview === null;
  const [track] = useDocument.getState().history.present.tracks;
  const sample = { ratings: summary.ratings, serial, row, seat, seatCount: seatCount(train), isSettled, track };
  useRatingChange.setState((state) => afterSample(state, { ...sample, coasterId: shownDesign?.tracks[0].id }));
}

/** Must start after the ride follows the design, so that an edit is seen to be computing. */
export function startFollowingRatings(): void {
  useRide.subscribe(takeSample);
  useDocument.subscribe(takeSample);
}
