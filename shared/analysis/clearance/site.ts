// The ride against its plot: the boundary and the height cap.
import type { Vector3 } from 'three';
import { distanceOutside } from '../../math/polygon';
import { cornersOf, envelopeBoxes } from '../../park/envelope';
import { trackBox } from '../../park/trackSection';
import { error, type Finding, nameAt, placeOnRide } from '../finding';
import { deepestOfEach, describeDepth, excursions, type SitedRide } from './intrusions';

const ridersAndTrack = ({ train, trackStyle }: SitedRide): Vector3[] =>
  cornersOf([...envelopeBoxes(train), trackBox(trackStyle, train.heartlineM)]);

export function boundaryFindings(ride: SitedRide): Finding[] {
  const { boundaryM } = ride.plot;
  if (!boundaryM) return [];
  const outside = excursions(ride, ridersAndTrack(ride), ({ x, z }) => distanceOutside(boundaryM, x, z));
  return deepestOfEach(outside).map(({ distanceM, depthM }) => ({
    ...error('boundary'),
    message: `${nameAt(ride, distanceM)} reaches ${describeDepth(depthM)} past the boundary of the plot.`,
    value: depthM,
    limit: 0,
    unit: 'm',
    hint: 'Turn sooner or more tightly, or move the start.',
    ...placeOnRide(ride, distanceM),
  }));
}

export function heightCapFindings(ride: SitedRide): Finding[] {
  const { heightCapM } = ride.plot;
  if (heightCapM === null) return [];
  const above = excursions(ride, ridersAndTrack(ride), (point) => ride.ground.clearanceOf(point) - heightCapM);
  return deepestOfEach(above).map(({ distanceM, depthM }) => ({
    ...error('height-cap'),
    message: `${nameAt(ride, distanceM)} rises ${describeDepth(depthM)} above the height cap of ${heightCapM} m, with its riders.`,
    value: heightCapM + depthM,
    limit: heightCapM,
    unit: 'm',
    hint: 'Lower it. A drop can still be as long if it ends in a dip in the ground.',
    ...placeOnRide(ride, distanceM),
  }));
}
