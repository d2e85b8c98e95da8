// The riders' envelope, and the track itself, against the station buildings that they do not belong in.

import { Box3, BufferGeometry, Matrix4, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { evenSteps } from '../../core';
import { stationsIn, type Zone, zonesOf } from '../../dynamics';
import { Frame, frameAt, type Span } from '../../geometry';
import type { Solid } from '../../structure';
import { RailGraph, stationOutline } from '../../structure';
import type { Finding } from '../findings/finding';
import { restingOn } from '../findings/guesses';
import { zoneName } from '../findings/zoneName';
import type { Obstacle } from '../rules/clearanceRules';
import { type Gap, meetingReachOfM, type SitedTrack, type StandingTrack } from './gap';
import { inWorld, OWN_TRACK_M, type SitedRide } from './intrusions';
import { solidGaps } from './solidGaps';
import { solidFindings } from './solids';

const RING_SPACING_M = 2;
/** Track this near the platform's ends is on its way in or out. */
const DOORWAY_M = 1;

/** The whole hall counts as solid, since it is full of posts and people. Every ring is closed, so it is not hollow. */
export function buildingOf({ track, train }: StandingTrack, { startM, endM }: Span): Solid {
  const outline = stationOutline(train);
  const frame = new Frame();
  const rings = evenSteps(endM - startM, Math.ceil((endM - startM) / RING_SPACING_M)).map((intoM) => {
    frameAt(track.bones, startM + intoM, frame);
    return outline.map((corner) => inWorld(frame, corner, new Vector3()));
  });
  const corners = (): Vector3[] =>
    rings.flatMap((ring, index) => {
      const last = rings[Math.max(0, index - 1)];
      return ring.flatMap((here, side) => {
        const next = (side + 1) % ring.length;
        return [ring[0], here, ring[next], last[side], here, ring[next], last[side], ring[next], last[next]];
      });
    });
  let tree: MeshBVH | undefined;
  return {
    bounds: new Box3().setFromPoints(rings.flat()),
    toModel: new Matrix4(),
    triangles: () => (tree ??= new MeshBVH(new BufferGeometry().setFromPoints(corners()))),
  };
}

export const stationsOn = ({ track }: StandingTrack): Zone[] => stationsIn(zonesOf(track));

/** Track that leads in or out is always near the building, so there only a clash counts. */
function otherTrackFor(coaster: StandingTrack, station: Span): (distanceM: number, isClash?: boolean) => boolean {
  const graph = new RailGraph(coaster.track);
  const meetingM = meetingReachOfM(coaster);
  return (distanceM, isClash = true) => {
    const doorwayM = graph.isMoving(distanceM) ? meetingM : DOORWAY_M;
    return !graph.isOnSpan(station, distanceM, isClash ? doorwayM : OWN_TRACK_M);
  };
}

export function stationGaps(sited: SitedTrack, withinM: number): Gap[] {
  return stationsOn(sited).flatMap((station) => {
    const otherM = (station.startM + station.endM) / 2;
    const gaps = solidGaps(sited, buildingOf(sited, station), withinM, otherTrackFor(sited, station));
    return gaps.map((gap): Gap => ({ ...gap, kind: 'station', otherM }));
  });
}

export function stationFindings(ride: SitedRide): Finding[] {
  return stationsOn(ride).flatMap((station) => {
    const building: Obstacle = { kind: 'station', name: zoneName(ride.track, station) };
    const findings = solidFindings(ride, buildingOf(ride, station), building, otherTrackFor(ride, station));
    return findings.map((finding) => restingOn(station, ride.track.bones, finding));
  });
}
