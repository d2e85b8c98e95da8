// Track that is left without support, and frames whose footers stand where none may.

import {
  causeOfUnheld,
  frameSupportsOf,
  type Support,
  type SupportedTrack,
  siteOf,
  strayFootersOf,
  supportsOf,
  unheldSpansOf,
} from '../../structure';
import { createFault } from '../findings/fault';
import { type Finding, findingAt, sectionNameAt } from '../findings/finding';
import { isTestPiece, leavesRails } from '../ride/ride';
import type { SitedRide } from './intrusions';
import { supportedTracksOf } from './structures';

function gapFindings(ride: SitedRide, coasters: SupportedTrack[], frames: Support[]): Finding[] {
  const spans = unheldSpansOf(coasters[0], [...supportsOf(coasters, ride)[0], ...frames]);
  if (spans.length === 0) return [];
  const site = siteOf(coasters, 0, ride);
  // Track that the train runs off the end of is still being built.
  const severity = leavesRails(ride) ? 'warning' : 'error';
  return spans.map((span) => {
    const { middleM, lengthM: value, limitM: limit, isOverhang } = span;
    const [section, cause] = [sectionNameAt(ride.track, middleM), causeOfUnheld(site, span)];
    const fault = createFault('no-support', { value, limit, unit: 'm', section, isOverhang, cause }, severity);
    return findingAt(ride, middleM, fault);
  });
}

/** A test piece stands on no site, and has none. */
export function unheldTrackFindings(ride: SitedRide): Finding[] {
  if (isTestPiece(ride)) return [];
  const coasters = supportedTracksOf(ride);
  const frames = frameSupportsOf(coasters, 0, ride.ground);
  const strays = strayFootersOf(coasters[0], frames, ride).map(({ distanceM, refusal, count: value }) => {
    const section = sectionNameAt(ride.track, distanceM);
    return findingAt(
      ride,
      distanceM,
      createFault('frame-footer', { value, limit: 0, unit: 'footers', section, refusal }),
    );
  });
  return [...gapFindings(ride, coasters, frames), ...strays];
}
