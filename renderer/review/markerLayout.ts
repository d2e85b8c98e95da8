// Which markers in the 3D view have room for their labels.

export const MOST_LABELS = 4;
/** About the size of a long label, with a little room around it. */
const LABEL_PX = { width: 200, height: 30 };

interface ScreenPoint {
  x: number;
  y: number;
}

const overlaps = (one: ScreenPoint, other: ScreenPoint): boolean =>
  Math.abs(one.x - other.x) < LABEL_PX.width && Math.abs(one.y - other.y) < LABEL_PX.height;

/** Earlier markers have the first claim. One that is out of sight is null. */
export function labelledAmong(markers: readonly (ScreenPoint | null)[]): boolean[] {
  const taken: ScreenPoint[] = [];
  return markers.map((at) => {
    const hasRoom = at !== null && taken.length < MOST_LABELS && !taken.some((other) => overlaps(at, other));
    if (hasRoom) taken.push(at);
    return hasRoom;
  });
}
