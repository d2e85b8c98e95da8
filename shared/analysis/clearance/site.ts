// The ride against its site: the ground, the plot's boundary and the height cap.
import { Vector3 } from 'three';
import { distanceOutside } from '../../math/polygon';
import { evenSteps } from '../../math/scalar';
import { cornersOf, envelopeBoxes } from '../../park/envelope';
import { trackBox } from '../../park/trackSection';
import { frameAt } from '../../track/bones';
import { Frame } from '../../track/frame';
import { error, type Finding, nameAt, placeOnRide, warning } from '../finding';
import { UNDERGROUND_M } from '../findings';
import { deepestOfEach, describeDepth, type Intrusion, inWorld, type SitedRide } from './intrusions';

const SAMPLE_M = 1;

/** Sweeps an outline's corners along the track, and finds where `excessM` of any is above 0. */
function excursions(
  { track: { bones } }: SitedRide,
  corners: Vector3[],
  excessM: (point: Vector3) => number,
): Intrusion[] {
  const frame = new Frame();
  const point = new Vector3();
  const found: Intrusion[] = [];
  for (const distanceM of evenSteps(bones.lengthM, Math.ceil(bones.lengthM / SAMPLE_M))) {
    frameAt(bones, distanceM, frame);
    let depthM = 0;
    for (const corner of corners) depthM = Math.max(depthM, excessM(inWorld(frame, corner, point)));
    if (depthM > 0) found.push({ distanceM, depthM });
  }
  return deepestOfEach(found);
}

const ridersAndTrack = ({ train, trackStyle }: SitedRide): Vector3[] =>
  cornersOf([...envelopeBoxes(train), trackBox(trackStyle, train.heartlineM)]);

/** Rails that are themselves below the ground have a finding of their own. */
export function groundFindings(ride: SitedRide): Finding[] {
  const { track, train, ground } = ride;
  return excursions(ride, cornersOf(envelopeBoxes(train)), (point) => -ground.clearanceOf(point))
    .filter(
      ({ distanceM }) => ground.clearanceOf(frameAt(track.bones, distanceM, new Frame()).position) >= UNDERGROUND_M,
    )
    .map(({ distanceM, depthM }) => ({
      ...warning('ground-clearance'),
      message: `The ground reaches ${describeDepth(depthM)} into the riders’ envelope in ${nameAt(ride, distanceM)}.`,
      value: depthM,
      limit: 0,
      unit: 'm',
      hint: 'Raise the track, bank it less, or lower the ground.',
      ...placeOnRide(ride, distanceM),
    }));
}

export function boundaryFindings(ride: SitedRide): Finding[] {
  const { boundaryM } = ride.plot;
  if (!boundaryM) return [];
  const outside = excursions(ride, ridersAndTrack(ride), ({ x, z }) => distanceOutside(boundaryM, x, z));
  return outside.map(({ distanceM, depthM }) => ({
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
  return above.map(({ distanceM, depthM }) => ({
    ...error('height-cap'),
    message: `${nameAt(ride, distanceM)} rises ${describeDepth(depthM)} above the height cap of ${heightCapM} m, with its riders.`,
    value: heightCapM + depthM,
    limit: heightCapM,
    unit: 'm',
    hint: 'Lower it. A drop can still be as long if it ends in a dip in the ground.',
    ...placeOnRide(ride, distanceM),
  }));
}
