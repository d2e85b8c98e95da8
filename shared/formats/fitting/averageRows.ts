import { Vector3 } from 'three';
import type { BankedPoint } from '../../geometry';

/** With fewer groups than this, too few rows would be left to fit. */
const MIN_GROUPS = 20;
/** The most that a step may differ from the first, as a share of it. Only the last one may be any length. */
const EVEN_WITHIN = 0.25;

/**
 * Dense, evenly spaced rows, as the means of runs that are at most `spanM` long. Unlike thinning, that still averages
 * their rounding away. The rows at the ends are kept as they are, and so are rows that are sparse or uneven.
 */
export function averagedRows(rows: readonly BankedPoint[], spanM: number): readonly BankedPoint[] {
  const stepAfter = (index: number): number => rows[index].position.distanceTo(rows[index + 1].position);
  const stepM = stepAfter(0);
  const size = Math.floor(spanM / stepM);
  const groups = Math.floor((rows.length - 2) / size);
  if (size < 2 || groups < MIN_GROUPS) return rows;
  for (let index = 1; index < rows.length - 2; index++) {
    if (Math.abs(stepAfter(index) - stepM) > EVEN_WITHIN * stepM) return rows;
  }

  const means = Array.from({ length: groups }, (_, group) => {
    const mean = { position: new Vector3(), up: new Vector3() };
    for (let index = 1 + group * size; index <= (group + 1) * size; index++) {
      mean.position.addScaledVector(rows[index].position, 1 / size);
      mean.up.addScaledVector(rows[index].up, 1 / size);
    }
    return mean;
  });

  // A mean of n rows h apart lies inside a bend by r″·h²(n² − 1)/24, and the means' second difference is r″·h²n².
  const share = (size * size - 1) / (24 * size * size);
  const onCurve = means.map(({ position, up }, group) => {
    const middle = Math.min(Math.max(group, 1), groups - 2);
    const bend = means[middle - 1].position.clone().add(means[middle + 1].position);
    bend.addScaledVector(means[middle].position, -2);
    return { position: bend.multiplyScalar(-share).add(position), up };
  });
  return [rows[0], ...onCurve, ...rows.slice(1 + groups * size)];
}
