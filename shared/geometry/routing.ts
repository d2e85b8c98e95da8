// The layout of a table of bones for track with switches or moving track.
//
// Up to its `lengthM` the table holds each segment of rails once, with a gap after it. That is what is edited and
// drawn. Beyond, it holds the route: copies of the segments, strung together the way that the train faces. Trains run
// there.
import { clamp } from '../core';
import { sectionIndexAt } from './sectionAt';

/** A stretch of track, by distance along the rails. */
export interface Span {
  startM: number;
  endM: number;
}

/** A segment's place on the route. */
export interface Copy extends Span {
  segment: number;
  /** It runs from the segment's end to its start. */
  isReversed: boolean;
}

export interface Routing {
  segments: Span[];
  /** In the table's order. */
  copies: Copy[];
}

/** No train goes this far in a step. One that seems to has passed to another leg of its route. */
export const LEG_JUMP_M = 10;

/** Keeps a place at a segment's very end out of the next section. */
const INSIDE_M = 1e-6;

function placeInCopy({ segments }: Routing, { startM, segment, isReversed }: Copy, routeM: number): number {
  const rails = segments[segment];
  return isReversed ? rails.endM - (routeM - startM) : rails.startM + (routeM - startM);
}

/** Of spans that are in order. */
export function spanNearest<Each extends Span>(spans: readonly Each[], placeM: number): Each {
  const index = sectionIndexAt(spans, placeM);
  const [before, span] = [spans[index - 1], spans[index]];
  return before && placeM - before.endM < span.startM - placeM ? before : span;
}

/** The copy that holds a distance on the route, or else the nearest. */
export const copyAt = ({ copies }: Routing, routeM: number): Copy => spanNearest(copies, routeM);

/** The place on the rails of a distance on the route. */
export function placeOfRoute(routing: Routing, routeM: number): number {
  const copy = copyAt(routing, routeM);
  const { startM, endM } = routing.segments[copy.segment];
  return clamp(placeInCopy(routing, copy, routeM), startM, Math.max(startM, endM - INSIDE_M));
}

/** The rails under a stretch of the route. */
export function railsUnder(routing: Routing, { startM, endM }: Span): Span[] {
  return routing.copies.flatMap((copy) => {
    const [fromM, toM] = [Math.max(startM, copy.startM), Math.min(endM, copy.endM)];
    if (toM <= fromM) return [];
    const endsM = [placeInCopy(routing, copy, fromM), placeInCopy(routing, copy, toM)];
    return { startM: Math.min(...endsM), endM: Math.max(...endsM) };
  });
}

/** Wherever the route runs over a stretch of one segment. */
export function copiesOf({ segments, copies }: Routing, { startM, endM }: Span): Copy[] {
  const middleM = (startM + endM) / 2;
  return copies.flatMap((copy) => {
    const rails = segments[copy.segment];
    if (middleM < rails.startM - INSIDE_M || middleM > rails.endM + INSIDE_M) return [];
    const fromM = copy.startM + (copy.isReversed ? rails.endM - endM : startM - rails.startM);
    return { ...copy, startM: fromM, endM: fromM + (endM - startM) };
  });
}

const legLists = new WeakMap<Routing, Span[]>();

/** The route's continuous lines of rails. Each is one or more copies that touch. */
export function legsOf(routing: Routing): Span[] {
  const known = legLists.get(routing);
  if (known) return known;
  const legs: Span[] = [];
  for (const { startM, endM } of routing.copies) {
    const last = legs.at(-1);
    if (last && startM - last.endM < INSIDE_M) last.endM = endM;
    else legs.push({ startM, endM });
  }
  legLists.set(routing, legs);
  return legs;
}
