// Which findings are marked in the 3D view, and which markers have room for their labels.
import { ruleOf } from '../../shared/analysis/rules';
import type { ListedFinding } from './findingList';

const MOST_MARKERS = 24;
const MOST_LABELS = 4;
/** About the size of a long label, with a little room around it. */
export const LABEL_PX = { width: 200, height: 30 };

interface ScreenPoint {
  x: number;
  y: number;
}

/** Findings of one section that lie within this are taken for one trouble spot. */
const ONE_SPOT_M = 20;

const shareASpot = (one: ListedFinding, other: ListedFinding): boolean =>
  one.sectionId === other.sectionId && Math.abs(one.distanceM - other.distanceM) < ONE_SPOT_M;

/** The chosen finding, a stall, and then the first at each other spot. */
export function worthMarking(findings: readonly ListedFinding[], chosenKey: string | null): ListedFinding[] {
  const rankOf = ({ key, shortfall }: ListedFinding): number => (key === chosenKey ? 2 : Number(Boolean(shortfall)));
  return findings
    .filter((finding) => !ruleOf(finding).isEverywhere)
    .sort((a, b) => rankOf(b) - rankOf(a))
    .filter((finding, index, all) => all.findIndex((other) => shareASpot(finding, other)) === index)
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
