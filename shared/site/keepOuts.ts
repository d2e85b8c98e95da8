// Ground inside the plot on which no footer may stand: areas, and paths that people walk along.
import { distanceFromLine, distanceInside } from '../core';
import { type Corner, metresField } from './siteFields';

export const PATH_FIELDS = {
  widthM: metresField('Path width', 'From one edge of the paving to the other.', [0.5, 4, 50], 0.5),
};

/** What track, riders and beams leave clear over a path. */
export const PATH_HEADROOM_M = 3;

/** An area's corners are in order, either way round. A path's lie along its middle. */
export type KeepOut = { name: string; cornersM: Corner[] } & ({ kind: 'area' } | { kind: 'path'; widthM: number });

export const FEWEST_CORNERS: Record<KeepOut['kind'], number> = { area: 3, path: 2 };

/** How far a place is outside; below 0 inside. */
export const distanceFromKeepOut = (keepOut: KeepOut, xM: number, zM: number): number =>
  keepOut.kind === 'area'
    ? -distanceInside(keepOut.cornersM, xM, zM)
    : distanceFromLine(keepOut.cornersM, xM, zM) - keepOut.widthM / 2;

/** Finds the first that is within reach of a place. Most are ruled out by their bounds. */
export function keepOutFinder<Kind extends KeepOut>(
  keepOuts: readonly Kind[],
): (xM: number, zM: number, reachM: number) => Kind | undefined {
  const bounds = keepOuts.map((keepOut) => {
    const halfM = keepOut.kind === 'path' ? keepOut.widthM / 2 : 0;
    const [xs, zs] = [0, 1].map((axis) => keepOut.cornersM.map((corner) => corner[axis]));
    return [Math.min(...xs) - halfM, Math.max(...xs) + halfM, Math.min(...zs) - halfM, Math.max(...zs) + halfM];
  });
  return (xM, zM, reachM) =>
    keepOuts.find((keepOut, index) => {
      const [westM, eastM, northM, southM] = bounds[index];
      const isNear = xM > westM - reachM && xM < eastM + reachM && zM > northM - reachM && zM < southM + reachM;
      return isNear && distanceFromKeepOut(keepOut, xM, zM) < reachM;
    });
}
