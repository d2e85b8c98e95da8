// Track and riders against the headroom over the site's paths.

import { Vector3 } from 'three';
import { evenSteps } from '../../core';
import { Frame, posedFrameAt } from '../../geometry';
import { keepOutFinder, PATH_HEADROOM_M } from '../../site';
import { occupiedSpansOf, reachOf, stepsAlong } from '../../structure';
import { createFault } from '../findings/fault';
import { type Finding, findingAt, sectionNameAt } from '../findings/finding';
import { ridersAndTrack } from './gap';
import { deepestOfEach, type Intrusion, inWorld, type SitedRide } from './intrusions';

/** Less than the narrowest path, so that none slips between two probes. */
const PROBE_M = 0.4;

/** Round the edge of each outline, on the track's axes. */
const probesOf = (ride: SitedRide): Vector3[] =>
  ridersAndTrack(ride).flatMap(({ min, max }) => {
    const [xs, ys] = (['x', 'y'] as const).map((axis) =>
      evenSteps(max[axis] - min[axis], Math.ceil((max[axis] - min[axis]) / PROBE_M)).map((intoM) => min[axis] + intoM),
    );
    return [
      ...xs.flatMap((x) => [new Vector3(x, min.y, 0), new Vector3(x, max.y, 0)]),
      ...ys.flatMap((y) => [new Vector3(min.x, y, 0), new Vector3(max.x, y, 0)]),
    ];
  });

export function pathFindings(ride: SitedRide): Finding[] {
  const { track, ground, plot } = ride;
  const paths = plot.keepOuts?.filter(({ kind }) => kind === 'path') ?? [];
  if (paths.length === 0) return [];
  const [pathNear, probes, reachM] = [keepOutFinder(paths), probesOf(ride), reachOf(ridersAndTrack(ride))];
  const [frame, point] = [new Frame(), new Vector3()];
  const intrusions: (Intrusion & { name: string })[] = [];
  for (const span of occupiedSpansOf(track)) {
    for (const distanceM of stepsAlong(span, PROBE_M)) {
      const { position } = posedFrameAt(track.bones, span, distanceM, frame);
      // The ground may rise beside the track, so its reach counts twice.
      if (ground.clearanceOf(position) > PATH_HEADROOM_M + 2 * reachM) continue;
      if (!pathNear(position.x, position.z, reachM)) continue;
      for (const probe of probes) {
        const depthM = PATH_HEADROOM_M - ground.clearanceOf(inWorld(frame, probe, point));
        const path = depthM > 0 && pathNear(point.x, point.z, 0);
        if (path) intrusions.push({ distanceM, depthM, name: path.name });
      }
    }
  }
  return deepestOfEach(intrusions).map(({ distanceM, depthM, name }) => {
    const section = sectionNameAt(track, distanceM);
    return findingAt(
      ride,
      distanceM,
      createFault('path-headroom', { value: depthM, limit: 0, unit: 'm', section, name }),
    );
  });
}
