// Track that goes too far without a support, and why it has none.
import { greatest, range, rollups } from 'd3-array';
import type { Anchor, TrackStyle } from '../../design';
import type { Span } from '../../geometry';
import { fixedSpansOf } from '../rails/occupiedSpans';
import { RailGraph } from '../rails/RailGraph';
import { holdAt } from '../supports/holds';
import { standingHoldsM } from '../supports/placed/joinedParts';
import type { LandRefusal, Refusal } from '../supports/refusal';
import { SupportSite } from '../supports/SupportSite';
import type { Support, SupportedTrack } from '../supports/support';
import { supportAt } from './supportAt';

/**
 * With its ends held, a span L under a load w a metre bends by wL²/12. These are about the spans at which the stoutest
 * profile of each style is overstressed by a full train at rest, and are some three times the usual spacing.
 */
const LONGEST_SPAN_M: Record<TrackStyle, number> = { box: 36, truss: 36, singleRail: 32, wooden: 14 };
/** An overhang bends by wL²/2, so it can be 1/√6 as long. */
const OVERHANG_SHARE = Math.sqrt(1 / 6);
const PROBES = 5;

/** It is cut short at the ends of its segment, but its length runs on to the holds beyond them. */
export interface UnheldSpan extends Span {
  middleM: number;
  lengthM: number;
  /** 0 for rails that nothing holds at all. */
  limitM: number;
  isOverhang: boolean;
}

export type UnheldCause = LandRefusal | { kind: 'deleted' | 'spacing' | 'crowded' };

/** Of fixed rails, which moving track does not hold up. */
export function unheldSpansOf(track: SupportedTrack, supports: readonly Support[]): UnheldSpan[] {
  const graph = new RailGraph(track);
  const holdsM = standingHoldsM(supports).filter((atM) => !track.network || !graph.isMoving(atM));
  holdsM.sort((a, b) => a - b);
  const spanM = LONGEST_SPAN_M[track.trackStyle];
  return fixedSpansOf(track).flatMap(({ startM, endM }) => {
    const isOwn = (atM: number): boolean => atM >= startM && atM <= endM;
    /** To the nearest hold that is reached by leaving the segment at this end. */
    const beyondM = (fromM: number): number =>
      holdsM.reduce((leastM, atM) => {
        const apartM = graph.apartM(fromM, atM);
        return isOwn(atM) && apartM > Math.abs(atM - fromM) - 1e-3 ? leastM : Math.min(leastM, apartM);
      }, Infinity);
    const [beforeM, afterM] = [beyondM(startM), beyondM(endM)];
    const stopsM = [startM - beforeM, ...holdsM.filter(isOwn), endM + afterM];
    return stopsM.slice(1).flatMap((nextM, index) => {
      const isOverhang = !Number.isFinite(nextM - stopsM[index]);
      const [fromM, toM] = [stopsM[index], nextM].map((atM, end) => (Number.isFinite(atM) ? atM : [startM, endM][end]));
      const [middleM, lengthM] = [(fromM + toM) / 2, toM - fromM];
      const isAfloat = !Number.isFinite(nextM) && !Number.isFinite(stopsM[index]);
      const limitM = isAfloat ? 0 : isOverhang ? OVERHANG_SHARE * spanM : spanM;
      // A gap that runs over a joint is found from both sides, and belongs to the one that has its middle.
      if (lengthM <= limitM || middleM < startM || middleM >= endM) return [];
      return { startM: Math.max(startM, fromM), endM: Math.min(endM, toM), middleM, lengthM, limitM, isOverhang };
    });
  });
}

const isByLand = (refusal: Refusal | null): refusal is LandRefusal =>
  refusal !== null && (refusal.kind === 'boundary' || 'name' in refusal);

/** What the land most often has against the supports that would stand there without it. */
function refusalByLand(site: SupportSite, { startM, endM }: Span): LandRefusal | undefined {
  const open = new SupportSite({ ...site.plan, plot: undefined, scenery: undefined });
  const refusals = range(PROBES).flatMap((probe) => {
    const atM = startM + ((probe + 1) * (endM - startM)) / (PROBES + 1);
    const support = holdAt(open, atM) ?? supportAt(open, atM);
    if (!support) return [];
    const all = [
      ...support.footers.map((footer) => site.refusalOfFooter(footer, support)),
      ...support.beams.map((beam) => site.refusalOfBeam(support, beam)),
    ];
    return all.find(isByLand) ?? [];
  });
  const alike = rollups(
    refusals,
    (same) => same,
    (refusal) => JSON.stringify(refusal),
  );
  return greatest(alike, ([, same]) => same.length)?.[1][0];
}

export function causeOfUnheld(site: SupportSite, span: UnheldSpan): UnheldCause {
  const { sections, overrides } = site.plan;
  const { removed = [], placed = [], styles = [] } = overrides ?? {};
  const inSpan = sections.filter(({ startM, endM }) => endM > span.startM && startM < span.endM);
  const isInSpan = ({ sectionId, distanceM }: Anchor): boolean =>
    inSpan.some(
      ({ id, startM }) => id === sectionId && startM + distanceM > span.startM && startM + distanceM < span.endM,
    );
  if ([...removed, ...placed.flatMap(({ replaces }) => replaces ?? [])].some(isInSpan)) return { kind: 'deleted' };
  const isSparse = styles.some(
    ({ sectionId, spacingM = 0 }) =>
      spacingM > 0.8 * (span.limitM || span.lengthM) && inSpan.some(({ id }) => id === sectionId),
  );
  return isSparse ? { kind: 'spacing' } : (refusalByLand(site, span) ?? { kind: 'crowded' });
}
