// The rails, the spine and the riders' envelope against the ground.
import { Vector3 } from 'three';
import { cornersOf, envelopeBoxes } from '../../park/envelope';
import { trackBox } from '../../park/trackSection';
import { offsetFromMiddleM } from '../../track/bones';
import { error, type Finding, nameAt, placeOnRide, warning } from '../finding';
import { isTestPiece } from '../unjudged';
import { deepestOfEach, describeDepth, excursions, type Intrusion, type SitedRide } from './intrusions';

/** Track that is no deeper than this lies on the ground. */
const TOUCHING_M = 0.05;

export function groundFindings(ride: SitedRide): Finding[] {
  const { track, train, trackStyle, ground, zones } = ride;
  const below = (corners: Vector3[], allowedM: number): Intrusion[] =>
    excursions(ride, corners, (point) => -ground.clearanceOf(point)).filter(({ depthM }) => depthM > allowedM);
  const rails = below([new Vector3()], TOUCHING_M);
  // Buried rails take everything else down with them, and have a finding of their own.
  const buriedM = new Set(rails.map(({ distanceM }) => distanceM));
  const isApart = ({ distanceM }: Intrusion): boolean => !buriedM.has(distanceM);
  const isOnRails = ({ distanceM }: Intrusion): boolean =>
    !zones.some(
      (zone) =>
        zone.device.kind === 'channel' &&
        Math.abs(offsetFromMiddleM(track.bones, zone, distanceM)) <= (zone.endM - zone.startM) / 2,
    );
  const spine = below(cornersOf([trackBox(trackStyle, train.heartlineM)]), TOUCHING_M).filter(isOnRails);
  const riders = below(cornersOf(envelopeBoxes(train)), 0);

  // A test piece stands on no site, so its heights are only a convention.
  const crash = isTestPiece(track, zones) ? warning : error;
  const underground = ({ distanceM, depthM }: Intrusion, part: string): Finding => ({
    ...crash('underground'),
    message: `${part}${nameAt(ride, distanceM)} runs ${describeDepth(depthM)} below the ground.`,
    value: -depthM,
    limit: 0,
    unit: 'm',
    hint: 'Raise the track, or dig it out in the Site tab.',
    ...placeOnRide(ride, distanceM),
  });
  const inEnvelope = ({ distanceM, depthM }: Intrusion): Finding => ({
    ...crash('ground-clearance'),
    message: `The ground reaches ${describeDepth(depthM)} into the riders’ envelope in ${nameAt(ride, distanceM)}.`,
    value: depthM,
    limit: 0,
    unit: 'm',
    hint: 'Raise the track, bank it less, or lower the ground.',
    ...placeOnRide(ride, distanceM),
  });
  return [
    ...deepestOfEach(rails).map((place) => underground(place, '')),
    ...deepestOfEach(spine)
      .filter(isApart)
      .map((place) => underground(place, 'The spine of ')),
    ...deepestOfEach(riders).filter(isApart).map(inEnvelope),
  ];
}
