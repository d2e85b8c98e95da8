// Automatic supports. They are for the eye and the clearance check: no load is computed.

import { range } from 'd3-array';
import { clamp } from '../../core';
import type { Span } from '../../geometry';
import { fixedSpansOf } from '../rails/occupiedSpans';
import { columnAt } from './columns';
import { obstructionOfSupports } from './obstructions';
import { type Attachment, type SupportPlan, SupportSite } from './SupportSite';
import type { Support } from './support';
import { bentsAt } from './timber/bentsAt';

const BENT_SPACING_M = 3;
/** Where a support cannot stand, the next place that is tried. */
const RETRY_M = 1.5;
/** Longer track gets its supports farther apart, rather than more of them. */
const FULLY_SUPPORTED_M = 8000;
/** Lower than this, the track lies on the ground. */
const MIN_HEIGHT_M = 0.15;
/** Five times the tallest coaster. Above it, one leaning leg would span much of the park. */
const MAX_HEIGHT_M = 1000;

/** Tall columns are stout, and so stand farther apart. Where the track is held from the side, they are fewer still. */
function spanAfter({ heightM, back }: Attachment): number {
  return clamp(7 + 0.2 * heightM, 7, 15) + (back.y > -0.3 ? 2 : 0);
}

/** Each is placed from the one before, so an edit moves none that come earlier, unless the new track runs into them. */
function supportsAlong(site: SupportSite, { startM, endM }: Span): Support[] {
  const { plan } = site;
  const sparseness = Math.ceil(plan.bones.lengthM / FULLY_SUPPORTED_M);
  const supports: Support[] = [];
  const placesM = range(startM + RETRY_M, endM, sparseness * BENT_SPACING_M);
  const isInReach = (atM: number): boolean => site.attachmentAt(atM).heightM < MAX_HEIGHT_M;
  const bentsM = plan.style === 'wooden' ? placesM.filter(isInReach) : [];
  const bents = new Map(bentsAt(site, bentsM).map((bent, index) => [bentsM[index], bent]));
  let columnDueM = 0;
  for (let distanceM = startM + RETRY_M; distanceM < endM; ) {
    const attachment = site.attachmentAt(distanceM);
    const hangsFromStationRoof = attachment.back.y > 0 && site.isInStation(distanceM, 1);
    const getsNone = attachment.heightM < MIN_HEIGHT_M || attachment.heightM > MAX_HEIGHT_M || hangsFromStationRoof;
    const next = bents.get(distanceM);
    const column = getsNone || next || distanceM < columnDueM ? null : columnAt(site, attachment);
    const support = next ?? column;
    if (support) {
      supports.push({ ...support, id: distanceM.toFixed(1) });
      columnDueM = distanceM + sparseness * spanAfter(attachment);
    }
    distanceM += sparseness * (next ? BENT_SPACING_M : RETRY_M);
  }
  return supports;
}

/** In order along the track. Moving track has a frame of its own, and gets none. */
export function layOutSupports(plan: SupportPlan): Support[] {
  const site = new SupportSite(plan);
  return fixedSpansOf(plan).flatMap((segment, index, segments) => {
    const supports = supportsAlong(site, segment);
    // The two ways of a switch start in one place, and would each put a support there.
    if (index < segments.length - 1) site.keepOutOf(obstructionOfSupports(supports));
    return supports;
  });
}
