// The ride against its plot: the boundary and the height cap.

import { distanceInside } from '../../core';
import { stationsIn, zonesOf } from '../../dynamics';
import { cornersOf, eavesAlong } from '../../structure';
import { createFault } from '../findings/fault';
import { type Finding, findingAt, placeOnRide, sectionNameAt } from '../findings/finding';
import { type Gap, ridersAndTrack, type SitedTrack } from './gap';
import { deepestOfEach, intrusionOf, type SitedRide } from './intrusions';
import { idleWayGaps, type Surface, surfaceGaps } from './surfaceGaps';

const gapsTo = (sited: SitedTrack, surface: Surface, withinM: number): Gap[] => [
  ...surfaceGaps(sited.track, cornersOf(ridersAndTrack(sited)), surface, withinM),
  ...idleWayGaps(sited, surface, withinM),
];

export function boundaryGaps(sited: SitedTrack, withinM: number): Gap[] {
  const { boundaryM } = sited.plot;
  if (!boundaryM) return [];
  const boundary: Surface = { kind: 'boundary', gapAt: ({ x, z }) => distanceInside(boundaryM, x, z) };
  return gapsTo(sited, boundary, withinM);
}

export function heightCapGaps(sited: SitedTrack, withinM: number): Gap[] {
  const { heightCapM } = sited.plot;
  if (heightCapM === null) return [];
  const cap: Surface = { kind: 'heightCap', gapAt: (point) => heightCapM - sited.ground.clearanceOf(point) };
  return gapsTo(sited, cap, withinM);
}

export function boundaryFindings(ride: SitedRide): Finding[] {
  const outside = boundaryGaps(ride, 0).map(intrusionOf);
  return deepestOfEach(outside).map(({ distanceM, depthM }) => ({
    ...createFault('boundary', { value: depthM, limit: 0, unit: 'm', section: sectionNameAt(ride.track, distanceM) }),
    ...placeOnRide(ride, distanceM),
  }));
}

/** Also where the track is outside too, so that bringing that in is not taken to cause it. */
export function stationOutsideFindings(ride: SitedRide): Finding[] {
  const { plot, track, train } = ride;
  const { boundaryM } = plot;
  if (!boundaryM) return [];
  return stationsIn(zonesOf(track)).flatMap((station) => {
    const eaves = eavesAlong(track.bones, station, train);
    const value = -Math.min(...eaves.map(({ x, z }) => distanceInside(boundaryM, x, z)));
    if (value <= 0) return [];
    const distanceM = (station.startM + station.endM) / 2;
    const section = sectionNameAt(track, distanceM);
    return findingAt(ride, distanceM, createFault('station-outside', { value, limit: 0, unit: 'm', section }));
  });
}

export function heightCapFindings(ride: SitedRide): Finding[] {
  const { heightCapM } = ride.plot;
  if (heightCapM === null) return [];
  const above = heightCapGaps(ride, 0).map(intrusionOf);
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
