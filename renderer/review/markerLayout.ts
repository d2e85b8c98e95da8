// Which findings are marked in the 3D view, and which markers have room for their labels.
import type { ListedFinding } from './findingList';

const MOST_MARKERS = 24;
/** These belong to the whole ride, and have no place worth marking. */
const UNMARKED_RULES = new Set(['short-track', 'timed-out']);
const MOST_LABELS = 4;
/** About the size of a long label, with a little room around it. */
export const LABEL_PX = { width: 200, height: 30 };

interface ScreenPoint {
  x: number;
  y: number;
}

/** The chosen finding, and then the first in each other section. */
export function worthMarking(findings: readonly ListedFinding[], chosenKey: string | null): ListedFinding[] {
  return findings
    .filter(({ rule }) => !UNMARKED_RULES.has(rule))
    .sort((a, b) => Number(b.key === chosenKey) - Number(a.key === chosenKey))
    .filter(({ sectionId }, index, all) => all.findIndex((other) => other.sectionId === sectionId) === index)
    .slice(0, MOST_MARKERS);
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
