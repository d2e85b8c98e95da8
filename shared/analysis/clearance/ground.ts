// The rails, the spine and the riders' envelope against the ground.

import { Vector3 } from 'three';
import { channelsIn } from '../../dynamics';
import { isOnSpan } from '../../geometry';
import { cornersOf, envelopeBoxes, trackBox } from '../../structure';
import { createFault } from '../findings/fault';
import { type Finding, findingAt, sectionNameAt } from '../findings/finding';
import { isTestPiece } from '../ride/ride';
import { deepestOfEach, excursions, type Intrusion, type SitedRide } from './intrusions';

/** Track that is no deeper than this lies on the ground. */
const TOUCHING_M = 0.05;

export function groundFindings(ride: SitedRide): Finding[] {
  const { track, train, trackStyle, ground, zones } = ride;
  const outlines = [
    [new Vector3()],
    cornersOf([trackBox(trackStyle, train.heartlineM)]),
    cornersOf(envelopeBoxes(train)),
  ];
  const [lowRails, lowSpine, riders] = excursions(ride, outlines, (point) => -ground.clearanceOf(point));
  const isBuried = ({ depthM }: Intrusion): boolean => depthM > TOUCHING_M;
  const rails = lowRails.filter(isBuried);
  // Where the rails are buried, so is everything else. Only the rails are reported there.
  const buriedM = new Set(rails.map(({ distanceM }) => distanceM));
  const isApart = ({ distanceM }: Intrusion): boolean => !buriedM.has(distanceM);
  const channels = channelsIn(zones);
  const isOnRails = ({ distanceM }: Intrusion): boolean =>
    !channels.some((channel) => isOnSpan(track.bones, channel, distanceM));
  const spine = lowSpine.filter(isBuried).filter(isOnRails);

  // A test piece stands on no site, so its heights are only a convention.
  const severity = isTestPiece(track, zones) ? 'warning' : 'error';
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
