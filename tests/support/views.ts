// Rides as the app's views receive them.
import { rideViewOf } from '../../shared/analysis/views/rideView';
import { designOf, ride } from './designs';

export const viewOf = (design, options = {}) => rideViewOf(design.tracks[0], ride(design, options));

/** For a report on exact track, which has no design. */
export function viewOfReport(report) {
  const sections = report.track.sections.map((built) => ({ ...built, entryAttitude: { headingRad: 0 } }));
  const [design] = designOf([], { train: report.train }).tracks;
  return rideViewOf(design, { ...report, track: { ...report.track, sections } });
}

/** Evenly spaced times through a whole ride. */
export const timesOf = (view, perS = 60) =>
  Array.from({ length: Math.floor(view.summary.durationS * perS) }, (_, index) => index / perS);
