// Cross-sections to sweep along the track. All are convex, and run anticlockwise with x to the right and y up.

export type Corner = [xM: number, yM: number];

export interface Outline {
  points: { x: number; y: number; normalX: number; normalY: number }[];
  /** Whether neighbouring faces share their points and normals. If not, each face has two points of its own. */
  isSmooth: boolean;
}

export function round(xM: number, yM: number, radiusM: number, sides: number): Outline {
  const points = Array.from({ length: sides }, (_, side) => {
    const angleRad = Math.PI / 2 + (2 * Math.PI * side) / sides;
    const [normalX, normalY] = [Math.cos(angleRad), Math.sin(angleRad)];
    return { x: xM + radiusM * normalX, y: yM + radiusM * normalY, normalX, normalY };
  });
  return { points, isSmooth: true };
}

/** The corners may be given either way round. */
export function polygon(corners: Corner[]): Outline {
  const [[ax, ay], [bx, by], [cx, cy]] = corners;
  const ordered = (bx - ax) * (cy - ay) > (by - ay) * (cx - ax) ? corners : corners.toReversed();
  const points = ordered.flatMap(([x, y], index) => {
    const [nextX, nextY] = ordered[(index + 1) % ordered.length];
    const lengthM = Math.hypot(nextX - x, nextY - y);
    const normal = { normalX: (nextY - y) / lengthM, normalY: (x - nextX) / lengthM };
    return [
      { x, y, ...normal },
      { x: nextX, y: nextY, ...normal },
    ];
  });
  return { points, isSmooth: false };
}

/** Between two opposite corners. */
export const slab = (x1: number, y1: number, x2: number, y2: number): Outline =>
  polygon([
    [x1, y1],
    [x2, y1],
    [x2, y2],
    [x1, y2],
  ]);
