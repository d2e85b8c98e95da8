// The riders' envelope, and the track itself, against the station buildings that they do not belong in.
import { Box3, BufferGeometry, Matrix4, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { evenSteps } from '../../math/scalar';
import { stationOutline } from '../../park/stationSection';
import { frameAt, offsetFromMiddleM, type Span } from '../../track/bones';
import { Frame } from '../../track/frame';
import { type Finding, nameAt } from '../finding';
import { restingOn } from '../guesses';
import { inWorld, type SitedRide } from './intrusions';
import { type Solid, solidFindings } from './solids';

const RING_SPACING_M = 2;
/** Track this near the platform's ends is on its way in or out. */
const DOORWAY_M = 1;

/** The whole hall counts as solid, since it is full of posts and people. Every ring is closed, so it is not hollow. */
function buildingOf({ track, train }: SitedRide, { startM, endM }: Span): Solid {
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
  return {
    bounds: new Box3().setFromPoints(rings.flat()),
    toModel: new Matrix4(),
    triangles: () => new MeshBVH(new BufferGeometry().setFromPoints(corners())),
  };
}

export function stationFindings(ride: SitedRide): Finding[] {
  const stations = ride.zones.filter(({ device }) => device.kind === 'station');
  return stations.flatMap((station) => {
    const { startM, endM } = station;
    const isOtherTrack = (distanceM: number): boolean =>
      Math.abs(offsetFromMiddleM(ride.track.bones, station, distanceM)) > (endM - startM) / 2 + DOORWAY_M;
    const words = {
      what: `The station building in ${nameAt(ride, (startM + endM) / 2)}`,
      hint: 'Take this track over the roof, under the platforms, or round them.',
    };
    const findings = solidFindings(ride, buildingOf(ride, station), words, isOtherTrack);
    return findings.map((finding) => restingOn(station, ride.track.bones, finding));
  });
}
