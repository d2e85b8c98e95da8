// Holds for track that ordinary supports cannot take: posts where it lies on or under the ground, and portals where it
// hangs in a station or between storage tracks.

import { bisectLeft, range } from 'd3-array';
import type { SupportStyle } from '../../design';
import { type Span, spanNearest } from '../../geometry';
import { STATION_BAY_M, stationCrossSection } from '../outlines/station';
import { fixedSpansOf, piecesOf } from '../rails/occupiedSpans';
import { obstructionOfSupports } from './obstructions';
import type { Attachment, SupportSite } from './SupportSite';
import { SIZES } from './sizes';
import { beamBetween, FOOTER_HEIGHT_M, type Footer, type Support, type SupportNode, supportOf } from './support';

/** The shortest post. Its footer is sunk until the top of that is just under the spine. */
export const POST_M = FOOTER_HEIGHT_M + 0.05;
/** Track that is lower than this may get a post. */
const LOW_M = 0.6;
const STEP_M = 1.5;
/** Longer track gets its posts farther apart, rather than more of them. */
const MOST_STEPS = 8000;
const POSTS = {
  steel: { size: SIZES['323.9x6.3'], footerM: 0.4, spacingM: 6 },
  timber: { size: SIZES['12x12'], footerM: 0.45, spacingM: 3 },
};
const PORTAL = { beam: SIZES['406.4x8'], leg: SIZES['323.9x6.3'], footerM: 0.4, fromEdgeM: 0.75, fromRidersM: 0.6 };
const GANTRY = { beam: SIZES['610x10'], leg: SIZES['508x8'], footerM: 0.6, dropM: 1.2, reachM: 25 };

const trackNodesOf = ({ nodes }: Support): (SupportNode & { kind: 'track' })[] =>
  nodes.filter((node) => node.kind === 'track');

const postsOf = ({ plan }: SupportSite): typeof POSTS.steel => POSTS[plan.style === 'wooden' ? 'timber' : 'steel'];

function postAt(site: SupportSite, attachment: Attachment): Support | null {
  const { place, back, distanceM } = attachment;
  const { size, footerM } = postsOf(site);
  const foot = place.clone().addScaledVector(back, POST_M);
  foot.y = Math.min(foot.y, site.plan.ground.heightAt(foot.x, foot.z));
  const footer: Footer = { kind: 'footer', place: foot, radiusM: footerM };
  const post = beamBetween({ kind: 'track', distanceM, place }, footer, size);
  // Buried track that has rolled over has riders where a footer would reach, and nothing but earth round them.
  const refusal = site.refusalOfFooter(footer, attachment);
  if ((refusal && refusal.kind !== 'riders') || !site.isClearBeyond(post, attachment)) return null;
  return supportOf({ id: '', distanceM, type: 'column', beams: [post] });
}

/** A beam across the back of the spine, which hangs `dropM` under it. Each leg is at the first of `outsM` with room. */
function portalAt(site: SupportSite, attachment: Attachment, outsM: number[], dropM = 0): Support | null {
  const { place, back, across, distanceM } = attachment;
  const { beam: beamSize, leg: legSize, footerM } = dropM > 0 ? GANTRY : PORTAL;
  const middle = place.clone().addScaledVector(back, dropM + beamSize.radiusM);
  const mount: SupportNode = { kind: 'track', distanceM, place: dropM > 0 ? place : middle };
  const head: SupportNode = dropM > 0 ? { kind: 'neck', distanceM, place: middle } : mount;
  const halves = [1, -1].map((side) => {
    for (const outM of outsM) {
      const corner: SupportNode = { kind: 'joint', place: middle.clone().addScaledVector(across, side * outM) };
      const footer = site.footerBelow(corner.place, footerM, attachment);
      if (!footer || footer.place.y > corner.place.y - POST_M) continue;
      const beams = [beamBetween(head, corner, beamSize), beamBetween(corner, footer, legSize)];
      if (beams.every((beam) => site.isClearBeyond(beam, attachment))) return beams;
    }
    return null;
  });
  if (!halves.every((half) => half !== null)) return null;
  const hanger = dropM > 0 ? [beamBetween(mount, head, PORTAL.leg)] : [];
  return supportOf({ id: '', distanceM, type: 'arch', beams: [...hanger, ...halves.flat()] });
}

/** Under the roof, on a leg through each platform. */
function stationPortalAt(site: SupportSite, attachment: Attachment): Support | null {
  const { outerM } = stationCrossSection(site.plan.train);
  return portalAt(site, attachment, [outerM - PORTAL.fromEdgeM, site.riderReachM + PORTAL.fromRidersM]);
}

/** For a storage track that hangs between others: a beam over them all. */
function gantryAt(site: SupportSite, distanceM: number): Support | null {
  const attachment = site.attachmentAt(distanceM);
  const outsM = range(site.riderReachM + PORTAL.fromRidersM, GANTRY.reachM, 0.5);
  return hangs(attachment) ? portalAt(site, attachment, outsM, GANTRY.dropM) : null;
}

const hangs = ({ back, heightM }: Attachment): boolean => back.y > 0 && heightM >= LOW_M;

/** Null where the track needs none, or there is no room. The caller gives it its id. */
export function holdAt(site: SupportSite, distanceM: number): Support | null {
  const attachment = site.attachmentAt(distanceM);
  if (attachment.heightM < LOW_M) return postAt(site, attachment);
  return hangs(attachment) && site.isInStation(distanceM) ? stationPortalAt(site, attachment) : null;
}

/** Between the frames of the building: in every other bay, and in the last. */
function portalPlacesIn({ startM, endM }: Span): number[] {
  const bays = piecesOf(endM - startM, STATION_BAY_M);
  const chosen = range(bays).filter((bay) => bay % 2 === 0 || bay === bays - 1);
  return chosen.map((bay) => startM + ((bay + 0.5) * (endM - startM)) / bays);
}

/** The supports, with holds in the gaps that they leave, in order along the track. It adds obstructions to the site. */
export function withHolds(site: SupportSite, supports: readonly Support[]): Support[] {
  const { bones, sections, stations, overrides } = site.plan;
  const fixed = fixedSpansOf(site.plan);
  const heldM = supports.flatMap((support) => trackNodesOf(support).map(({ distanceM }) => distanceM));
  heldM.sort((a, b) => a - b);
  const holds: Support[] = [];
  const styleOf = (id: string): SupportStyle => overrides?.styles.find(({ sectionId }) => sectionId === id) ?? {};
  const tryAt = (atM: number, behindM: number, aheadM: number, make = holdAt): void => {
    const { startM, endM } = spanNearest(fixed, atM);
    const next = bisectLeft(heldM, atM);
    const isNearOne =
      heldM[next - 1] > Math.max(startM, atM - behindM + 1e-6) || heldM[next] < Math.min(endM, atM + aheadM);
    const hold = atM < startM || atM > endM || isNearOne ? null : make(site, atM);
    if (!hold) return;
    const section = spanNearest(sections, atM);
    holds.push({
      ...hold,
      id: `${section.id}:${(atM - section.startM).toFixed(1)}h`,
      colour: styleOf(section.id).colour,
    });
    heldM.splice(next, 0, atM);
  };
  if (fixed.length === 0 || sections.length === 0) return [...supports];

  for (const atM of stations.flatMap(portalPlacesIn)) if (hangs(site.attachmentAt(atM))) tryAt(atM, STEP_M, STEP_M);
  // Places are counted from each section's start, so that an edit elsewhere moves none of them.
  const stepM = STEP_M * Math.ceil(bones.lengthM / STEP_M / MOST_STEPS);
  const storage = site.plan.network?.carriages.flatMap(({ storage }) => storage) ?? [];
  for (const span of [...sections, ...storage.map((each) => ({ ...each, id: '' }))]) {
    const spacingM = (styleOf(span.id).spacingM ?? postsOf(site).spacingM) * (stepM / STEP_M);
    for (const atM of range(span.startM + stepM / 2, span.endM, stepM)) {
      if (site.attachmentAt(atM).heightM < LOW_M) tryAt(atM, spacingM, spacingM / 2);
    }
  }
  const unheld = storage.filter(({ startM, endM }) => !heldM.some((atM) => atM >= startM && atM <= endM));
  if (unheld.length > 0) site.keepOutOf(obstructionOfSupports(supports));
  for (const { startM, endM } of unheld) {
    const spacingM = Math.min(2 * STATION_BAY_M, (endM - startM) / 2);
    const before = holds.length;
    for (const atM of range(startM + STEP_M, endM, STEP_M / 2)) tryAt(atM, spacingM, 0, gantryAt);
    site.keepOutOf(obstructionOfSupports(holds.slice(before)));
  }
  return [...supports, ...holds].sort((a, b) => a.distanceM - b.distanceM);
}
