// Where the stations stand, seen from above.

import type { Vector3 } from 'three';
import { evenSteps } from '../../core';
import { stationsIn } from '../../dynamics';
import { Frame, frameAt } from '../../geometry';
import type { DrawnTrack } from '../../mesh';
import { stationCrossSection } from '../../structure';

const SPACING_M = 2;
/** Takes in the stairs, and half a cart. */
const MARGIN_M = 3;

/** Returns a test of whether a place is in, over or under a station. */
export function stationPlanOf(view: DrawnTrack): (place: Vector3) => boolean {
  const reachM = stationCrossSection(view.train).outerM + MARGIN_M;
  const rails = stationsIn(view.zones).flatMap(({ startM, endM }) => {
    const alongM = evenSteps(endM - startM, Math.ceil((endM - startM) / SPACING_M));
    return alongM.map((intoM) => frameAt(view.bones, startM + intoM, new Frame()).position);
  });
  return (place) => rails.some(({ x, z }) => Math.hypot(x - place.x, z - place.z) < reachM);
}
