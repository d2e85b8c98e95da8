import { sum } from 'd3-array';
import { roundTo } from './scalar';

/** Rounds each part down or up so that the parts add up to their rounded total. The largest remainders go up. */
export function roundedToAddUp<Part extends { points: number }>(parts: readonly Part[], decimals: number): Part[] {
  const scale = 10 ** decimals;
  const floorOf = ({ points }: Part): number => Math.floor(points * scale);
  const remainderOf = (part: Part): number => part.points * scale - floorOf(part);
  const total = sum(parts, ({ points }) => points);
  const shortBy = Math.round(roundTo(total, decimals) * scale) - sum(parts, floorOf);
  const raised = new Set(parts.toSorted((a, b) => remainderOf(b) - remainderOf(a)).slice(0, shortBy));
  return parts.map((part) => ({ ...part, points: (floorOf(part) + Number(raised.has(part))) / scale }));
}
