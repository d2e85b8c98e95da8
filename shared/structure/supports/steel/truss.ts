// A deep truss along the track, on one braced tower. The spine is its top chord, and two more lie behind it.
import type { SupportSide } from '../../../design';
import { type Span, segmentAt } from '../../../geometry';
import { sizeNear } from '../sizes';
import { type Beam, beamBetween, nodeOn, type Support, type SupportNode, supportOf } from '../support';
import { addLegsAstride } from './arch';
import { addBracing } from './bracing';
import type { Draft, Surroundings } from './Draft';
import type { Route } from './route';

export const TRUSS_SPAN_M = 24;
const [DEPTH_M, HALF_WIDTH_M, PANEL_M] = [2.1, 0.9, 4.8];
/** Chords and webs are of one tube, with lighter ties across. */
const [CHORD_RADIUS_M, TIE_RADIUS_M] = [0.135, 0.08];
/** It stops this far short of its reach, to leave room for the next truss. */
const SHORT_M = 0.35;
const SIDES = ['left', 'right'] as const;

type Rib = Record<SupportSide, SupportNode>;

/** The two nodes of the lower chords at a place, and the tie between them. */
function addRib(draft: Draft, distanceM: number, radiusM: number, role: Beam['role']): Rib {
  const { place, back, left } = draft.site.attachmentAt(distanceM);
  const [one, other] = [HALF_WIDTH_M, -HALF_WIDTH_M].map(
    (leftM): SupportNode => ({
      kind: 'neck',
      distanceM,
      place: place.clone().addScaledVector(back, DEPTH_M).addScaledVector(left, leftM),
    }),
  );
  draft.tube(one, other, radiusM, role);
  return { left: one, right: other };
}

/** From the tower, a whole number of panels and a half. `reachM` is signed. */
function addWing(draft: Draft, first: Rib, reachM: number): void {
  const panels = Math.max(0, Math.round(Math.abs(reachM) / PANEL_M - 0.5));
  const panelM = reachM / (panels + 0.5);
  let rib = first;
  for (let panel = 0; panel <= panels && !draft.isBlocked; panel++) {
    const distanceM = draft.stance.distanceM + (panel + 0.5) * panelM;
    const hold: SupportNode = { kind: 'track', distanceM, place: draft.site.attachmentAt(distanceM).place };
    for (const side of SIDES) draft.tube(hold, rib[side], CHORD_RADIUS_M);
    if (panel === panels) return;
    const next = addRib(draft, distanceM + panelM / 2, TIE_RADIUS_M, 'brace');
    for (const side of SIDES) {
      draft.tube(hold, next[side], CHORD_RADIUS_M);
      draft.tube(rib[side], next[side], CHORD_RADIUS_M);
    }
    rib = next;
  }
}

export function addTruss(draft: Draft, route: Route, carries?: Span): void {
  const { distanceM, lie, across, left } = draft.stance;
  const { startM, endM } = segmentAt(draft.site.plan.bones, distanceM);
  const [behindM, aheadM] = carries
    ? [distanceM - carries.startM, carries.endM - distanceM]
    : [TRUSS_SPAN_M / 2, TRUSS_SPAN_M / 2];
  const rib = addRib(draft, distanceM, 0.25, 'leg');
  const roots = across.dot(left) < 0 ? { left: rib.right, right: rib.left } : rib;
  const legs = addLegsAstride(draft, roots, route);
  const hasOpenTop = lie !== 'hanging' && !route.spareM;
  addBracing(draft, legs, { bayM: 8, diagonalsFrom: hasOpenTop ? 1 : 3, hasOpenTop });
  if (draft.isBlocked) return;
  const wingM = (reachM: number, roomM: number): number => Math.max(0.5, Math.min(reachM, roomM) - SHORT_M);
  addWing(draft, rib, -wingM(behindM, distanceM - startM));
  addWing(draft, rib, wingM(aheadM, endM - distanceM));
  const { ground } = draft.site.plan;
  if (draft.beams.some(({ to, ends }) => ends[1].kind === 'neck' && ground.clearanceOf(to) < 0.5)) draft.block();
}

const distanceOf = (node: SupportNode): number => ('distanceM' in node ? node.distanceM : Number.NaN);

/** The tie of a truss that is farthest one way along the track. */
function lastRib({ beams }: Support, way: 1 | -1): Beam {
  const ribs = beams.filter(({ ends: [one, other] }) => one.kind === 'neck' && distanceOf(one) === distanceOf(other));
  return ribs.reduce((last, rib) => (way * distanceOf(rib.ends[0]) > way * distanceOf(last.ends[0]) ? rib : last));
}

/** A truss, with its chords carried back to those of the one before if they are a panel apart. */
export function splicedTo(before: Support, truss: Support, { site }: Surroundings): Support {
  const [end, start] = [lastRib(before, 1), lastRib(truss, -1)];
  if (start.from.distanceTo(end.from) > 2 * PANEL_M) return truss;
  const size = sizeNear('steel', CHORD_RADIUS_M);
  const chords = start.ends.map((node, share) => beamBetween(node, nodeOn(end, share), size));
  const isClear = chords.every((chord) => site.isClear(chord, truss));
  return isClear ? supportOf({ ...truss, beams: [...truss.beams, ...chords] }) : truss;
}
