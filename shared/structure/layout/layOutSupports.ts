// Automatic supports: which are wanted where, and in what order they take the room that there is.

import { pairs, sort } from 'd3-array';
import type { SupportSide } from '../../design';
import { type Span, sectionAt } from '../../geometry';
import { fixedSpansOf } from '../rails/occupiedSpans';
import { rodOfFooter } from '../supports/obstructions';
import { fillGap } from '../supports/places/gaps';
import { supportIdAt } from '../supports/places/names';
import { type Place, placesAlong } from '../supports/places/placesAlong';
import { steelSpacingAt } from '../supports/places/spacing';
import { type Stretch, sparsenessOf, stretchesOf } from '../supports/places/stretches';
import { type SupportPlan, SupportSite } from '../supports/SupportSite';
import { StandingSupports } from '../supports/steel/StandingSupports';
import { clearSteelAt, MAX_HEIGHT_M, type Wish } from '../supports/steel/steelAt';
import { splicedTo } from '../supports/steel/truss';
import type { Support } from '../supports/support';
import { holdsOf } from '../supports/support';
import type { BentSite } from '../supports/timber/Bent';
import { bentsAt } from '../supports/timber/bentsAt';

/** To find room, a support may move this share of the way to the edge of its own track. */
const SHIFT_SHARE = 0.8;
/** A gap that nothing can stand in is bridged by a truss if it is between these lengths. */
const BRIDGE_M = { shortest: 22, longest: 64 };
/** A bridge reaches this far back past its towers. */
const BRIDGE_HEEL_M = 2.5;

/** One unbroken length of rails. */
interface Segment extends Span {
  stretches: Stretch[];
  places: Place[];
}

class Layout {
  private readonly standing = new StandingSupports();
  private readonly surroundings;
  private readonly supports = new Set<Support>();
  /** By the landmark that they are counted from, the side that supports last took. */
  private readonly sides = new Map<number, SupportSide | undefined>();

  constructor(private readonly site: SupportSite) {
    this.surroundings = { site, standing: this.standing };
  }

  addBents({ places, stretches }: Segment): void {
    const { site, standing } = this;
    const placesM = places
      .flatMap(({ stretch, distanceM }) => (stretch.style.type === 'bent' ? distanceM : []))
      .filter((atM) => site.attachmentAt(atM).heightM < MAX_HEIGHT_M);
    // The two ways of a switch start in one place, and would each put a bent there.
    const amongOthers: BentSite = {
      plan: site.plan,
      attachmentAt: (atM) => site.attachmentAt(atM),
      isClearBeyond: (rod, mount) => site.isClearBeyond(rod, mount) && !standing.isCutBy(rod),
      footerBelow(above, radiusM, mount) {
        const footer = site.footerBelow(above, radiusM, mount);
        return footer && !standing.isCutBy(rodOfFooter(footer)) ? footer : null;
      },
    };
    const sideAt = (atM: number): SupportSide | undefined => sectionAt(stretches, atM).style.side;
    for (const bent of bentsAt(this.supports.size > 0 ? amongOthers : site, placesM, sideAt)) this.add(bent);
  }

  /** In order, since each is spliced to the one before. */
  addTrusses({ places }: Segment): void {
    let before: Support | null = null;
    for (const place of places.filter(({ stretch }) => stretch.style.type === 'truss')) {
      const truss = clearSteelAt(this.surroundings, { ...this.wishFor(place), carries: place.share });
      before = this.add(truss && before ? splicedTo(before, truss, this.surroundings) : truss);
    }
  }

  /** The tallest come first: they have the least choice of route, and lower track can share their legs. */
  addFrames(segments: Segment[]): void {
    const places = segments
      .flatMap((segment) => segment.places)
      .filter(({ stretch }) => stretch.style.type !== 'bent' && stretch.style.type !== 'truss');
    // Heights are rounded, so that noise breaks no tie on level track.
    const levelOf = ({ distanceM }: Place): number => Math.round(this.site.attachmentAt(distanceM).place.y + 0.123);
    for (const place of sort(places, (each) => -levelOf(each))) {
      const support = this.addSteel(this.wishFor(place));
      if (support?.side) this.sides.set(place.fromM, support.side);
    }
  }

  fillGaps(segment: Segment, isUnraked: boolean): void {
    const { site } = this;
    const sparseness = sparsenessOf(site);
    const spacingAt = (atM: number): number =>
      Math.max(sparseness * steelSpacingAt(site, atM), sectionAt(segment.stretches, atM).style.spacingM ?? 0);
    // An end of the rails is like a support some way past it.
    const [startM, endM] = [segment.startM - spacingAt(segment.startM), segment.endM + spacingAt(segment.endM)];
    const endsM = site.plan.bones.isClosed
      ? [(startM + segment.startM) / 2, (endM + segment.endM) / 2]
      : [startM, endM];
    for (const [fromM, toM] of pairs([endsM[0], ...this.holdsOn(segment).map(({ atM }) => atM), endsM[1]])) {
      const within = (atM: number): number => Math.max(segment.startM, Math.min(segment.endM, atM));
      fillGap(
        { startM: fromM, endM: toM },
        (atM) => spacingAt(within(atM)),
        (distanceM) => {
          if (distanceM !== within(distanceM)) return false;
          const { type, side } = sectionAt(segment.stretches, distanceM).style;
          const near = { startM: within(distanceM - 1), endM: within(distanceM + 1) };
          const kept = type === 'bent' || type === 'truss' ? undefined : type;
          return this.addSteel({ distanceM, within: near, type: kept, side, isUnraked }) !== null;
        },
      );
    }
  }

  /** The supports on either bank of an obstacle become the towers of a truss. */
  bridgeGaps(segment: Segment): void {
    for (const [from, to] of pairs(this.holdsOn(segment))) {
      const [gapM, middleM] = [to.atM - from.atM, (from.atM + to.atM) / 2];
      const { style } = sectionAt(segment.stretches, middleM);
      const shortestM = Math.max(BRIDGE_M.shortest, 1.6 * (style.spacingM ?? 0)) * sparsenessOf(this.site);
      if (gapM < shortestM || gapM > BRIDGE_M.longest || !this.canReplace(from.support) || !this.canReplace(to.support))
        continue;
      for (const { support } of [from, to]) this.standing.remove(support);
      const [first, second] = [
        { distanceM: from.atM, carries: { startM: from.atM - BRIDGE_HEEL_M, endM: middleM } },
        { distanceM: to.atM, carries: { startM: middleM, endM: to.atM + BRIDGE_HEEL_M } },
      ].map((wish) => clearSteelAt(this.surroundings, { ...wish, type: 'truss' }));
      if (first && second) {
        for (const { support } of [from, to]) this.supports.delete(support);
        this.add(first);
        this.add(splicedTo(first, second, this.surroundings));
      } else for (const { support } of [from, to]) this.standing.add(support);
    }
  }

  /** In order along the track, with their ids and colours. */
  finish(): Support[] {
    const { sections, overrides } = this.site.plan;
    const colours = new Map(overrides?.styles.map(({ sectionId, colour }) => [sectionId, colour]));
    const ids = new Set<string>();
    return sort(this.supports, ({ distanceM }) => distanceM).map((support) => {
      const id = supportIdAt(this.site, support.distanceM, ids);
      ids.add(id);
      return { ...support, id, colour: colours.get(sectionAt(sections, support.distanceM).id) };
    });
  }

  private wishFor({ distanceM, share, stretch, fromM }: Place): Wish {
    const { type, side } = stretch.style;
    const [startM, endM] = [share.startM, share.endM].map((edgeM) => distanceM + SHIFT_SHARE * (edgeM - distanceM));
    const usualSide = this.sides.get(fromM);
    return {
      distanceM,
      within: { startM, endM },
      type: type === 'bent' ? undefined : type,
      side,
      usualSide,
      isUnraked: true,
    };
  }

  /** A type or a side that has no room gives way to one that has. */
  private addSteel(wish: Wish): Support | null {
    const at = (changes: Partial<Wish>): Support | null => clearSteelAt(this.surroundings, { ...wish, ...changes });
    const asWished = at({}) ?? (wish.type && wish.side ? at({ type: undefined }) : null);
    return this.add(asWished ?? (wish.type || wish.side ? at({ type: undefined, side: undefined }) : null));
  }

  private add(support: Support | null): Support | null {
    if (support) {
      this.supports.add(support);
      this.standing.add(support);
    }
    return support;
  }

  private holdsOn({ startM, endM }: Span): { atM: number; support: Support }[] {
    const own = [...this.supports].filter(({ distanceM }) => distanceM >= startM && distanceM <= endM);
    return sort(
      own.flatMap((support) => holdsOf(support).map((atM) => ({ atM, support }))),
      ({ atM }) => atM,
    );
  }

  /** It holds one place, on steel legs that nothing else hangs on. */
  private canReplace(support: Support): boolean {
    const hangsOnIt = (other: Support): boolean =>
      other !== support && other.nodes.some((node) => node.kind === 'onBeam' && support.beams.includes(node.beam));
    const isFrame = support.type !== 'bent' && support.type !== 'truss';
    return isFrame && this.supports.has(support) && ![...this.supports].some(hangsOnIt);
  }
}

/** In order along the track, as if no support had been placed or removed. Moving track has a frame of its own. */
export function layOutSupports(plan: SupportPlan): Support[] {
  const site = new SupportSite(plan);
  const segments = fixedSpansOf(plan).flatMap((span): Segment | [] => {
    const stretches = stretchesOf(site, span);
    return stretches.length > 0 ? { ...span, stretches, places: placesAlong(site, span, stretches) } : [];
  });
  const layout = new Layout(site);
  for (const segment of segments) layout.addBents(segment);
  for (const segment of segments) layout.addTrusses(segment);
  layout.addFrames(segments);
  for (const segment of segments) layout.fillGaps(segment, true);
  for (const segment of segments) layout.bridgeGaps(segment);
  for (const segment of segments) layout.fillGaps(segment, false);
  return layout.finish();
}
