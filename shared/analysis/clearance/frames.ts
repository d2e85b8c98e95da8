// Moving track that has nothing to stand on.

import { framesOf } from '../../structure';
import { createFault } from '../findings/fault';
import { type Finding, findingAt, sectionNameAt } from '../findings/finding';
import type { SitedRide } from './intrusions';
import { supportedTracksOf } from './structures';

export function frameFindings(ride: SitedRide): Finding[] {
  if (!ride.track.network?.carriages.length) return [];
  const coasters = supportedTracksOf(ride);
  return framesOf(coasters[0], coasters, ride.ground)
    .filter((frame) => !frame.canStand())
    .map(({ carriage: { startM, endM } }) => {
      const middleM = (startM + endM) / 2;
      const section = sectionNameAt(ride.track, middleM);
      return findingAt(ride, middleM, createFault('no-frame', { value: endM - startM, limit: 0, unit: 'm', section }));
    });
}
