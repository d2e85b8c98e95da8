// The rails, the spine and the riders' envelope against the ground.

import { Vector3 } from 'three';
import { channelsIn, zonesOf } from '../../dynamics';
import { isOnSpan } from '../../geometry';
import { cornersOf, envelopeBoxes } from '../../structure';
import { createFault } from '../findings/fault';
import { type Finding, findingAt, sectionNameAt } from '../findings/finding';
import { isTestPiece } from '../ride/ride';
import { type Gap, type SitedTrack, trackAlone } from './gap';
import { deepestOfEach, type Intrusion, intrusionOf, type SitedRide } from './intrusions';
import { idleWayGaps, type Surface, surfaceGaps } from './surfaceGaps';

/** Track that is no deeper than this lies on the ground. */
const TOUCHING_M = 0.05;

/** A boat's channel has no spine. */
function gapsByPart(sited: SitedTrack, withinM: number): Record<'rails' | 'spine' | 'riders', Gap[]> {
  const { track, train, ground } = sited;
  const surface: Surface = { kind: 'ground', gapAt: (point) => ground.clearanceOf(point) };
  const gapsOf = (corners: Vector3[]): Gap[] => surfaceGaps(track, corners, surface, withinM);
  const channels = channelsIn(zonesOf(track));
  const isOnRails = ({ distanceM }: Gap): boolean =>
    !channels.some((channel) => isOnSpan(track.bones, channel, distanceM));
  return {
    rails: gapsOf([new Vector3()]),
    spine: [...gapsOf(cornersOf(trackAlone(sited))), ...idleWayGaps(sited, surface, withinM)].filter(isOnRails),
    riders: gapsOf(cornersOf(envelopeBoxes(train))),
  };
}

export const groundGaps = (sited: SitedTrack, withinM: number): Gap[] =>
  Object.values(gapsByPart(sited, withinM)).flat();

export function groundFindings(ride: SitedRide): Finding[] {
  const { track } = ride;
  const gaps = gapsByPart(ride, 0);
  const isBuried = ({ depthM }: Intrusion): boolean => depthM > TOUCHING_M;
  const rails = gaps.rails.map(intrusionOf).filter(isBuried);
  const spine = gaps.spine.map(intrusionOf).filter(isBuried);
  const riders = gaps.riders.map(intrusionOf);
  // Where the rails are buried, so is everything else. Only the rails are reported there.
  const buriedM = new Set(rails.map(({ distanceM }) => distanceM));
  const isApart = ({ distanceM }: Intrusion): boolean => !buriedM.has(distanceM);

  // A test piece stands on no site, so its heights are only a convention.
  const severity = isTestPiece(ride) ? 'warning' : 'error';
  const underground = ({ distanceM, depthM }: Intrusion, part: 'rails' | 'spine'): Finding => {
    const found = { value: -depthM, limit: 0, section: sectionNameAt(track, distanceM), part };
    return findingAt(ride, distanceM, createFault('underground', { ...found, unit: 'm' }, severity));
  };
  const inEnvelope = ({ distanceM, depthM }: Intrusion): Finding => {
    const found = { value: depthM, limit: 0, section: sectionNameAt(track, distanceM) };
    return findingAt(ride, distanceM, createFault('ground-clearance', { ...found, unit: 'm' }, severity));
  };
  return [
    ...deepestOfEach(rails).map((place) => underground(place, 'rails')),
    ...deepestOfEach(spine)
      .filter(isApart)
      .map((place) => underground(place, 'spine')),
    ...deepestOfEach(riders).filter(isApart).map(inEnvelope),
  ];
}
