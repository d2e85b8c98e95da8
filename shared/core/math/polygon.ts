import { clamp } from './scalar';

type Point = readonly [x: number, y: number];

/** How far a point is inside a polygon, which need not be convex; below 0 outside it. */
export function distanceInside(corners: readonly Point[], x: number, y: number): number {
  let isInside = false;
  let nearestSquared = Infinity;
  for (let index = 0; index < corners.length; index++) {
    const to = corners[index];
    const from = corners[(index + 1) % corners.length];
    // A ray from a point inside crosses an odd number of edges.
    const spansRay = from[1] > y !== to[1] > y;
    if (spansRay && x < from[0] + ((to[0] - from[0]) * (y - from[1])) / (to[1] - from[1])) isInside = !isInside;
    nearestSquared = Math.min(nearestSquared, distanceSquaredToSide(x, y, from, to));
  }
  return (isInside ? 1 : -1) * Math.sqrt(nearestSquared);
}

/** 0 inside. */
export const distanceOutside = (corners: readonly Point[], x: number, y: number): number =>
  Math.max(0, -distanceInside(corners, x, y));

function distanceSquaredToSide(x: number, y: number, from: Point, to: Point): number {
  const alongX = to[0] - from[0];
  const alongY = to[1] - from[1];
  const lengthSquared = alongX * alongX + alongY * alongY;
  const share = lengthSquared > 0 ? clamp(((x - from[0]) * alongX + (y - from[1]) * alongY) / lengthSquared, 0, 1) : 0;
  return (x - from[0] - share * alongX) ** 2 + (y - from[1] - share * alongY) ** 2;
}

/** From a point to the line that runs through these points in turn. */
export function distanceFromLine(points: readonly Point[], x: number, y: number): number {
  let nearestSquared = Infinity;
  for (let index = 1; index < points.length; index++)
    nearestSquared = Math.min(nearestSquared, distanceSquaredToSide(x, y, points[index - 1], points[index]));
  return Math.sqrt(nearestSquared);
}

const turnOf = (a: Point, b: Point, c: Point): number => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** Whether a straight stroke comes within `reach` of the line that runs through these points in turn. */
export function comesNearLine(points: readonly Point[], from: Point, to: Point, reach: number): boolean {
  const [leastX, mostX] = [Math.min(from[0], to[0]) - reach, Math.max(from[0], to[0]) + reach];
  const [leastY, mostY] = [Math.min(from[1], to[1]) - reach, Math.max(from[1], to[1]) + reach];
  for (let index = 1; index < points.length; index++) {
    const a = points[index - 1];
    const b = points[index];
    if (Math.max(a[0], b[0]) < leastX || Math.min(a[0], b[0]) > mostX) continue;
    if (Math.max(a[1], b[1]) < leastY || Math.min(a[1], b[1]) > mostY) continue;
    if (turnOf(a, b, from) * turnOf(a, b, to) < 0 && turnOf(from, to, a) * turnOf(from, to, b) < 0) return true;
    // Strokes that do not cross are nearest at an end of one of them.
    const nearestSquared = Math.min(
      distanceSquaredToSide(from[0], from[1], a, b),
      distanceSquaredToSide(to[0], to[1], a, b),
      distanceSquaredToSide(a[0], a[1], from, to),
      distanceSquaredToSide(b[0], b[1], from, to),
    );
    if (nearestSquared < reach * reach) return true;
  }
  return false;
}
