// Which findings are marked in the 3D view.
import { ruleOf } from '../../../shared/analysis';
import type { ListedFinding } from '../../state/results/findingList';

const MOST_MARKERS = 24;

/** Findings of one section that lie within this are taken for one trouble spot. */
const ONE_SPOT_M = 20;

const shareASpot = (one: ListedFinding, other: ListedFinding): boolean =>
  one.sectionId === other.sectionId && Math.abs(one.distanceM - other.distanceM) < ONE_SPOT_M;

/** The chosen finding, a stall, and then the first at each other spot. */
export function findingsToMark(findings: readonly ListedFinding[], chosenKey: string | null): ListedFinding[] {
  const rankOf = ({ key, shortfall }: ListedFinding): number => (key === chosenKey ? 2 : Number(Boolean(shortfall)));
  return findings
    .filter((finding) => !ruleOf(finding).isEverywhere)
    .sort((a, b) => rankOf(b) - rankOf(a))
    .filter((finding, index, all) => all.findIndex((other) => shareASpot(finding, other)) === index)
    .slice(0, MOST_MARKERS);
}
