// Automatic supports keep out of everything. These are the faults of those that stand as the designer chose.
import { group } from 'd3-array';
import { sectionAt } from '../../geometry';
import {
  clashesOf,
  idleSupportsOf,
  looseBeamsOf,
  ownersOf,
  type Support,
  type SupportClash,
  siteOf,
} from '../../structure';
import { createFault, type Fault } from '../findings/fault';
import { type Finding, findingAt, namedPlace } from '../findings/finding';
import type { ClashCause } from '../rules/supportRules';
import type { SitedRide } from './intrusions';
import { supportedTracksOf, supportsAround } from './structures';

function causeOf({ neighbours }: SitedRide, { cause }: SupportClash): ClashCause {
  const other = 'coasterId' in cause && neighbours.coasters.find(({ id }) => id === cause.coasterId);
  const name = 'name' in cause ? cause.name : other && cause.kind !== 'frame' && other.name;
  return { kind: cause.kind, ...(name && { name }) };
}

const findingOn = (
  ride: SitedRide,
  { id, distanceM }: Support,
  fault: Fault,
  part?: { beam: number } | { node: number },
): Finding => ({
  ...findingAt(ride, distanceM, fault),
  support: { id, ...part },
});

/** One for each thing that a support runs into. */
function clashFindings(ride: SitedRide, supports: readonly Support[]): Finding[] {
  const typedIds = ride.overrides?.styles.flatMap(({ sectionId, type }) => (type ? sectionId : []));
  const chosen = supports.filter(
    ({ isPlaced, distanceM }) => isPlaced || typedIds?.includes(sectionAt(ride.track.sections, distanceM).section.id),
  );
  if (chosen.length === 0) return [];
  const site = siteOf(supportedTracksOf(ride), 0, ride);
  return chosen.flatMap((support) => {
    const isPlaced = support.isPlaced === true;
    // An automatic one in the riders' way has a finding with the rest of the clearance.
    const clashes = clashesOf(site, support, supports).filter(({ cause }) => isPlaced || cause.kind !== 'riders');
    return [...group(clashes, (clash) => JSON.stringify(causeOf(ride, clash))).values()].map((alike) => {
      const [first] = alike;
      const { cause: _cause, ...part } = first;
      const fault = createFault('support-clash', {
        ...namedPlace(ride.track, support.distanceM),
        value: alike.length,
        limit: 0,
        unit: 'parts',
        part: 'beam' in part ? 'beam' : 'footer',
        cause: causeOf(ride, first),
        isPlaced,
      });
      return findingOn(ride, support, fault, part);
    });
  });
}

function looseFindings(ride: SitedRide, supports: readonly Support[]): Finding[] {
  const owners = ownersOf(supports);
  const loose = group(looseBeamsOf(supports), (beam) => owners.get(beam) as Support);
  return [...loose].flatMap(([support, beams]) => {
    const at = namedPlace(ride.track, support.distanceM);
    const fault = createFault('loose-support', { ...at, value: beams.length, limit: 0, unit: 'parts' });
    return support.isPlaced ? findingOn(ride, support, fault, { beam: support.beams.indexOf(beams[0]) }) : [];
  });
}

const idleFindings = (ride: SitedRide, supports: readonly Support[]): Finding[] =>
  idleSupportsOf(supports).map((support) => {
    const at = namedPlace(ride.track, support.distanceM);
    const fault = createFault('idle-support', { ...at, value: support.beams.length, limit: 0, unit: 'parts' });
    return findingOn(ride, support, fault, { beam: 0 });
  });

export function placedSupportFindings(ride: SitedRide): Finding[] {
  if (!ride.overrides) return [];
  const [supports] = supportsAround(ride);
  return [...clashFindings(ride, supports), ...looseFindings(ride, supports), ...idleFindings(ride, supports)];
}
