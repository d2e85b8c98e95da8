// Checks of boats, channels and lakes.
import { evenSteps, toDegrees } from '../../core';
import type { Zone } from '../../dynamics';
import { CHANNEL_WATER_M, channelsIn, hullOf, joinedChannels, lakeRound } from '../../dynamics';
import { Frame, type PosedSpan, posedFrameAt, type Span, UP } from '../../geometry';
import type { Ground } from '../../site';
import { occupiedSpansOf } from '../../structure';
import { deepestOfEach, type Intrusion } from '../clearance/intrusions';
import { createFault } from '../findings/fault';
import { type Finding, namedPlace, placeOnRide, sectionNameAt } from '../findings/finding';
import { placeOfCar, worstOf } from '../findings/worstCar';
import type { SeatedRide } from '../ride/ride';

const SAMPLE_M = 1;
/** A boat finds the rails again if the lake is within this of the level that its channel was laid for. */
const LEVEL_TOLERANCE_M = 0.2;
const MAX_CHANNEL_TILT_DEG = 5;

interface WetRide extends SeatedRide {
  ground: Ground;
  zones: Zone[];
}

const channelsOf = ({ zones }: WetRide): Span[] => joinedChannels(channelsIn(zones));

/** The worst place in each part of a span where a measure of the rails is over its limit. */
function excesses({ track }: WetRide, span: PosedSpan, limit: number, measure: (rails: Frame) => number): Intrusion[] {
  const [{ startM, endM }, rails] = [span, new Frame()];
  const samples = evenSteps(endM - startM, Math.ceil((endM - startM) / SAMPLE_M)).map((intoM) => ({
    distanceM: startM + intoM,
    depthM: measure(posedFrameAt(track.bones, span, startM + intoM, rails)),
  }));
  return deepestOfEach(samples.filter(({ depthM }) => depthM > limit));
}

function findingsWithNoBoat(ride: WetRide): Finding[] {
  const { ground, track } = ride;
  const unfloated = channelsOf(ride).map(
    ({ startM, endM }): Finding => ({
      ...createFault('no-boat', {
        value: endM - startM,
        limit: 0,
        unit: 'm',
        section: sectionNameAt(track, (startM + endM) / 2),
      }),
      ...placeOnRide(ride, (startM + endM) / 2),
    }),
  );
  if (unfloated.length > 0 || ground.basins.length === 0) return unfloated;
  const depthOf = ({ position }: Frame): number => (lakeRound(ground, position)?.lake.levelM ?? -Infinity) - position.y;
  const underWater = occupiedSpansOf(track).flatMap((span) => excesses(ride, span, 0, depthOf));
  return deepestOfEach(underWater.sort((a, b) => a.distanceM - b.distanceM)).map(({ distanceM, depthM }) => ({
    ...createFault('submerged', { value: depthM, limit: 0, unit: 'm', section: sectionNameAt(track, distanceM) }),
    ...placeOnRide(ride, distanceM),
  }));
}

function tiltFindings(ride: WetRide, channel: Span): Finding[] {
  const tiltDeg = (rails: Frame): number => toDegrees(rails.axis(UP).angleTo(UP));
  return excesses(ride, channel, MAX_CHANNEL_TILT_DEG, tiltDeg).map(({ distanceM, depthM: value }) => ({
    ...createFault('channel-tilt', {
      value,
      limit: MAX_CHANNEL_TILT_DEG,
      unit: '°',
      section: sectionNameAt(ride.track, distanceM),
    }),
    ...placeOnRide(ride, distanceM),
  }));
}

function levelFindings(ride: WetRide, channel: Span): Finding[] {
  const aboveM = ({ position }: Frame): number => {
    const basin = lakeRound(ride.ground, position);
    return basin ? basin.lake.levelM - position.y - CHANNEL_WATER_M : 0;
  };
  return [1, -1].flatMap((sign) =>
    excesses(ride, channel, LEVEL_TOLERANCE_M, (rails) => sign * aboveM(rails)).map(({ distanceM, depthM }) => ({
      ...createFault('channel-level', {
        value: depthM,
        limit: LEVEL_TOLERANCE_M,
        unit: 'm',
        section: sectionNameAt(ride.track, distanceM),
        lakeIs: sign > 0 ? 'high' : 'low',
      }),
      ...placeOnRide(ride, distanceM),
    })),
  );
}

/** The water is over the gunwale on the low side of a boat: it is too deep, too heavy, or heeled too far. */
function swampingFinding(ride: WetRide): Finding | null {
  const { beamM, keelM, gunwaleM } = hullOf(ride.train);
  const { value, car, step } = worstOf(ride.run.cars ?? [], ({ immersionM, places }, at) => {
    const depthM = immersionM?.[at] ?? 0;
    return depthM && depthM + (Math.abs(Math.sin(places.roll?.[at] ?? 0)) * beamM) / 2;
  });
  const limit = gunwaleM - keelM;
  if (value < 0.99 * limit) return null;
  const place = placeOfCar(ride, car, step);
  return {
    ...createFault('swamped', { value, limit, unit: 'm', ...namedPlace(ride.track, place.distanceM) }),
    ...place,
  };
}

export function waterFindingsOf(ride: WetRide): Finding[] {
  if (ride.train.body?.kind !== 'boat') return findingsWithNoBoat(ride);
  const ofChannels = channelsOf(ride).flatMap((channel) => [
    ...tiltFindings(ride, channel),
    ...levelFindings(ride, channel),
  ]);
  return [...ofChannels, swampingFinding(ride)].filter((finding) => finding !== null);
}
