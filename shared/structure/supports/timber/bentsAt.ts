// Wooden structure: a bent at each place along a run of track, tied to its neighbours.
import { pairs, sort } from 'd3-array';
import { Vector3 } from 'three';
import { PointGrid } from '../../../core';
import type { SupportSide } from '../../../design';
import { apartM } from '../../../geometry';
import type { Attachment, SupportSite } from '../SupportSite';
import type { Support } from '../support';
import { type Bent, type BentSite, firstOf, planM } from './Bent';
import { addBatters, braceAcross, braceAlong, stayBatters } from './bracing';
import { bridgeBetween, isOnBridge } from './bridge';
import { pitchSineOf, stubsAt } from './ledger';
import { bracketsAt, plainBentAt, portalAt, sharingBentAt } from './posts';

/** Track whose back points up by more than this sine hangs, and only a portal can hold it. */
const HANGING_SINE = 0.8;
/** Past this sine of its pitch, track is held by brackets where it can be, and is not bridged. */
const STEEP_SINE = 0.8;
/** Steep track hangs on a bent that is this near on the plan, or on a farther one if it cannot have its own. */
const BRACKET_M = { usual: 1.5, longest: 7 };
/** Track that is farther along than this is another stretch, whose posts may be shared. */
const OTHER_TRACK_M = 15;
/** Only track whose back points down by this sine shares posts, or stands on stubs. */
const UPRIGHT_SINE = { sharing: 0.75, stubs: 0.3 };
/** A short gap is bridged. A longer one gets portals where it can, and then what is left of it is bridged. */
const BRIDGE_M = { first: 16, longest: 31 };
const CLOSEST_BENTS_M = 1;
const STUBS_BELOW_M = 1.8;
const LONGEST_RIBBON_M = 12.5;

interface Place {
  at: Attachment;
  /** On the ground plan. */
  place: Vector3;
  /** What would stand there on posts of its own. */
  plain: Bent | null;
  bent: Bent | null;
  /** It has two posts that reach the ground, its own or shared. */
  isStanding: boolean;
}

interface Gap {
  first: Place;
  within: Place[];
  last: Place;
}

function stand(place: Place, bent: Bent | null): void {
  Object.assign(place, { bent, isStanding: bent !== null });
}

/** Between two places that are kept, each run of those that are not. */
function gapsIn(places: readonly Place[], isKept: (place: Place) => boolean): Gap[] {
  const kept = places.flatMap((place, index) => (isKept(place) ? index : []));
  return pairs(kept)
    .filter(([start, end]) => end > start + 1)
    .map(([start, end]) => ({ first: places[start], within: places.slice(start + 1, end), last: places[end] }));
}

const canBridge = ({ first, within, last }: Gap, longestM: number): boolean =>
  last.at.distanceM - first.at.distanceM <= longestM &&
  within.every(({ at }) => at.back.y < HANGING_SINE && pitchSineOf(at) < STEEP_SINE);

/** On posts of its own, or on those of the bents near by that already stand. */
function holdUp(site: BentSite, place: Place, near: readonly Bent[], mayBePortal: boolean): void {
  const { at } = place;
  const isSteep = pitchSineOf(at) > STEEP_SINE;
  const taller = isSteep ? near.filter((bent) => bent.posts.every(({ topM }) => topM > at.place.y)) : [];
  const reachM = (host: Bent): number => planM(host.at.place, at.place);
  const bracketsWithin = (longestM: number): Bent | null =>
    firstOf(sort(taller, reachM), (host) => (reachM(host) < longestM ? bracketsAt(site, at, host) : null));
  place.bent = bracketsWithin(BRACKET_M.usual);
  if (place.bent) return;
  const others = near.filter((bent) => apartM(site.plan.bones, bent.at.distanceM, at.distanceM) > OTHER_TRACK_M);
  const canShare = others.length > 0 && at.back.y < -UPRIGHT_SINE.sharing;
  const sharing = canShare ? sharingBentAt(site, at, others) : null;
  const isCrowded =
    sharing && near.some((bent) => Math.abs(bent.at.distanceM - sharing.at.distanceM) < CLOSEST_BENTS_M);
  stand(place, (isCrowded ? null : sharing) ?? place.plain);
  place.bent ??= at.heightM < STUBS_BELOW_M && at.back.y < -UPRIGHT_SINE.stubs ? stubsAt(site, at) : null;
  if (!place.bent && mayBePortal) stand(place, portalAt(site, at));
  place.bent ??= bracketsWithin(BRACKET_M.longest);
}

function bridgeGaps(places: readonly Place[], longestM: number): void {
  for (const gap of gapsIn(places, ({ bent }) => bent !== null)) {
    const { first, within, last } = gap;
    if (!first.bent || !last.bent || !first.isStanding || !last.isStanding || !canBridge(gap, longestM)) continue;
    const bents = bridgeBetween(
      first.bent,
      within.map(({ at }) => at),
      last.bent,
    );
    for (const [index, bent] of bents?.entries() ?? []) within[index].bent = bent;
  }
}

/** Ribbons pass by a place that has no posts, if there is room for them. */
function braceAll(places: readonly Place[], sideAt: (distanceM: number) => SupportSide | undefined): void {
  const rows: Bent[][] = [];
  for (const { at, bent } of places) {
    if (!bent || bent.posts.length === 0) continue;
    const side = sideAt(at.distanceM);
    braceAcross(bent);
    addBatters(bent, side && Number(side === 'right'));
    const row = rows.at(-1);
    if (row && planM(row[row.length - 1].at.place, at.place) < LONGEST_RIBBON_M) row.push(bent);
    else rows.push([bent]);
  }
  for (const row of rows) {
    for (const [bay, [before, bent]] of pairs(row).entries())
      braceAlong(bent, before, bay === 0 || bay === row.length - 2 || isOnBridge(before) || isOnBridge(bent));
    for (const [index, bent] of row.entries())
      stayBatters(
        bent,
        row.slice(Math.max(0, index - 2), index + 3).filter((other) => other !== bent),
      );
  }
}

/**
 * A bent for each distance, which must be in order along one unbroken run; null where timber cannot hold the track. One
 * that shares posts may be a little way from its distance. A side that is asked for is the side of the batter brace.
 */
export function bentsAt(
  site: BentSite,
  distancesM: readonly number[],
  sideAt: (distanceM: number) => SupportSide | undefined = () => undefined,
): (Support | null)[] {
  const places = distancesM.map((distanceM): Place => {
    const at = site.attachmentAt(distanceM);
    const plain = at.back.y > HANGING_SINE ? null : plainBentAt(site, at);
    return { at, place: at.place.clone().setY(0), plain, bent: null, isStanding: false };
  });
  const grid = new PointGrid(places, BRACKET_M.longest);
  // The tallest stand first, since lower track hangs on their posts. Heights are rounded so that noise breaks no tie.
  const tallestFirst = sort(places, ({ at }) => -Math.round(100 * at.place.y));
  const standingNear = ({ place }: Place): Bent[] =>
    grid.near(place, ({ isStanding }) => isStanding).flatMap(({ bent }) => bent ?? []);
  const shortGaps = gapsIn(places, ({ plain }) => plain !== null).filter((gap) => canBridge(gap, BRIDGE_M.first));
  const overShortGaps = new Set(shortGaps.flatMap(({ within }) => within));
  for (const place of tallestFirst) holdUp(site, place, standingNear(place), !overShortGaps.has(place));
  bridgeGaps(places, BRIDGE_M.first);
  for (const place of overShortGaps) if (!place.bent) stand(place, portalAt(site, place.at));
  bridgeGaps(places, BRIDGE_M.longest);
  braceAll(places, sideAt);
  return places.map(({ bent }) => bent?.toSupport() ?? null);
}

/** One bent by itself: by a clear route if there is one, and otherwise in its plain shape, whatever is in the way. */
export function bentAt(site: SupportSite, distanceM: number, side?: SupportSide): Support | null {
  const { plan } = site;
  const empty: BentSite = {
    plan,
    attachmentAt: (atM) => site.attachmentAt(atM),
    isClearBeyond: () => true,
    footerBelow: ({ x, z }, radiusM) => ({
      kind: 'footer',
      place: new Vector3(x, plan.ground.heightAt(x, z), z),
      radiusM,
    }),
  };
  const bent = bentsAt(site, [distanceM], () => side)[0];
  const plain = bent ? null : plainBentAt(empty, site.attachmentAt(distanceM));
  if (plain) braceAcross(plain);
  return bent ?? plain?.toSupport() ?? null;
}
