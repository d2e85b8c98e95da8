// The track, cut into stretches that each have one kind of support.
import type { SupportStyle } from '../../../design';
import type { Span } from '../../../geometry';
import { stepsAlong } from '../../rails/occupiedSpans';
import type { SupportSite } from '../SupportSite';
import { stanceAt } from '../steel/stance';
import { TRUSS_SPAN_M } from '../steel/truss';
import { BENT_SPACING_M, steelSpacingAt } from './spacing';

/** A lift has a truss from this height, if it is no steeper than this sine and has room for two towers. */
const LIFT_TRUSS = { fromM: 11, steepestSine: 0.78, shortestM: 1.5 * TRUSS_SPAN_M };
/** Longer track gets its supports farther apart, rather than more of them. */
const FULLY_SUPPORTED_M = 20_000;

export interface Stretch extends Span {
  /** A wooden track's is of bents, and a lift's of trusses, unless the designer chose otherwise. */
  style: SupportStyle;
  spacingAt(distanceM: number): number;
}

export const sparsenessOf = ({ plan }: SupportSite): number => Math.ceil(plan.bones.lengthM / FULLY_SUPPORTED_M);

/** The part of each lift that is high, straight and upright. A lift may run through several sections. */
function liftTrussesOn(site: SupportSite, segment: Span): Span[] {
  const { lifts = [], style } = site.plan;
  const trusses: Span[] = [];
  const own = lifts.filter(({ startM, endM }) => style !== 'wooden' && startM < segment.endM && endM > segment.startM);
  for (const lift of own.toSorted((a, b) => a.startM - b.startM)) {
    for (const atM of stepsAlong({ startM: lift.startM, endM: Math.min(lift.endM, segment.endM) }, 2)) {
      const { lie, backSide, heightM, forward } = stanceAt(site, atM);
      const suits = lie === 'standing' && !backSide && Math.abs(forward.y) < LIFT_TRUSS.steepestSine;
      if (!suits || heightM < LIFT_TRUSS.fromM) continue;
      const last = trusses.at(-1);
      if (last && atM - last.endM < 2.5) last.endM = atM;
      else trusses.push({ startM: atM, endM: atM });
    }
  }
  return trusses.filter(({ startM, endM }) => endM - startM > LIFT_TRUSS.shortestM);
}

/** In order. There is one for each section, but a lift's truss runs through those that have no style of their own. */
export function stretchesOf(site: SupportSite, segment: Span): Stretch[] {
  const { sections, overrides, style: trackStyle } = site.plan;
  const styles = new Map(overrides?.styles.map(({ sectionId, ...style }) => [sectionId, style]));
  const [trusses, sparseness] = [liftTrussesOn(site, segment), sparsenessOf(site)];
  const stretchOf = (startM: number, endM: number, style: SupportStyle): Stretch => {
    const fixedM =
      style.spacingM ?? (style.type && { bent: BENT_SPACING_M, truss: TRUSS_SPAN_M }[style.type as string]);
    return { startM, endM, style, spacingAt: (atM) => sparseness * (fixedM ?? steelSpacingAt(site, atM)) };
  };
  const stretches: Stretch[] = [];
  const own = sections.filter(({ startM, endM }) => startM < segment.endM && endM > segment.startM);
  // A storage track is no section.
  for (const section of own.length > 0 ? own : [{ ...segment, id: '' }]) {
    const [startM, endM] = [Math.max(section.startM, segment.startM), Math.min(section.endM, segment.endM)];
    if (endM <= startM) continue;
    const style: SupportStyle = { ...styles.get(section.id) };
    if (trackStyle === 'wooden') style.type ??= 'bent';
    const isFree = !style.type && !style.spacingM && !style.side;
    let fromM = startM;
    for (const truss of isFree ? trusses.filter((each) => each.startM < endM && each.endM > startM) : []) {
      if (truss.startM > fromM) stretches.push(stretchOf(fromM, truss.startM, style));
      const last = stretches.at(-1);
      const toM = Math.min(truss.endM, endM);
      if (truss.startM < fromM && last?.style.type === 'truss' && !last.style.spacingM) last.endM = toM;
      else stretches.push(stretchOf(Math.max(fromM, truss.startM), toM, { type: 'truss' }));
      fromM = toM;
    }
    if (endM > fromM) stretches.push(stretchOf(fromM, endM, style));
  }
  return stretches;
}
