// The ride against its plot: the boundary and the height cap.

import type { Vector3 } from 'three';
import { distanceOutside } from '../../core';
import { cornersOf, envelopeBoxes, trackBox } from '../../structure';
import { createFault } from '../findings/fault';
import { type Finding, placeOnRide, sectionNameAt } from '../findings/finding';
import { deepestOfEach, excursions, type SitedRide } from './intrusions';

const ridersAndTrack = ({ train, trackStyle }: SitedRide): Vector3[] =>
  cornersOf([...envelopeBoxes(train), trackBox(trackStyle, train.heartlineM)]);

export function boundaryFindings(ride: SitedRide): Finding[] {
  const { boundaryM } = ride.plot;
  if (!boundaryM) return [];
  const [outside] = excursions(ride, [ridersAndTrack(ride)], ({ x, z }) => distanceOutside(boundaryM, x, z));
  return deepestOfEach(outside).map(({ distanceM, depthM }) => ({
    ...createFault('boundary', { value: depthM, limit: 0, unit: 'm', section: sectionNameAt(ride.track, distanceM) }),
    ...placeOnRide(ride, distanceM),
  }));
}

export function heightCapFindings(ride: SitedRide): Finding[] {
  const { heightCapM } = ride.plot;
  if (heightCapM === null) return [];
  const [above] = excursions(ride, [ridersAndTrack(ride)], (point) => ride.ground.clearanceOf(point) - heightCapM);
  return deepestOfEach(above).map(({ distanceM, depthM }) => ({
    ...createFault('height-cap', {
      value: heightCapM + depthM,
      limit: heightCapM,
      unit: 'm',
      section: sectionNameAt(ride.track, distanceM),
    }),
    ...placeOnRide(ride, distanceM),
  }));
}
