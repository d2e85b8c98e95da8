// Track that turns about its middle: a tilt track on two trestles, and a turntable on a hub.
import { evenSteps } from '../../core';
import { BEARING_M, type CarriageFrame, GIRDER_M, HUB_M, KING_POST_SHARE, RING_SHARE, raised } from '../../structure';
import { BOTH_SIDES } from '../builder/MeshBuilder';
import { pointAt, type TrackSpan } from '../builder/TrackSpan';
import { type Machine, middleOf } from './machine';
import type { Steelwork } from './Steelwork';

const halfLengthOf = ({ startM, endM }: TrackSpan): number => (endM - startM) / 2;

/** Stays from the ends of the platform to a post under its middle, which is how it spans from one bearing. */
function addKingPost(steel: Steelwork, trackSpan: TrackSpan, depthM: number): void {
  const { deckM, sideM } = steel.site.gauge;
  const [middle, underM] = [middleOf(trackSpan), -deckM - GIRDER_M];
  for (const xM of BOTH_SIDES.map((side) => side * (sideM - 0.2))) {
    const tip = pointAt(middle, xM, underM - depthM);
    steel.bar(pointAt(middle, xM, underM), tip, 0.22, 0.22, 'iron');
    for (const share of [-0.95, -0.45, 0.45, 0.95])
      steel.bar(pointAt(middle, xM, underM + 0.1, share * halfLengthOf(trackSpan)), tip, 0.14, 0.14, 'iron');
  }
}

export const trestles: Machine = {
  addFrame(steel, { frame }) {
    for (const { bearing, legs } of BOTH_SIDES.map((side) => frame.trestle(side))) {
      steel.drum(bearing.from, bearing.to, BEARING_M.radius, 'trim');
      for (const leg of legs) steel.leg(leg);
      if (!legs.every(({ from, to, widthM }) => steel.isClear(from, to, widthM))) continue;
      const [{ from: head, to: oneFoot }, { to: otherFoot }] = legs;
      for (const share of evenSteps(1, Math.ceil((head.y - steel.footOf(head).y) / 4)).slice(1, -1))
        steel.beam(head.clone().lerp(oneFoot, share), head.clone().lerp(otherFoot, share), 0.25);
    }
  },

  addMoving(steel, { trackSpan }) {
    const { sideM, deckM } = steel.site.gauge;
    const [middle, underM] = [middleOf(trackSpan), -deckM - GIRDER_M];
    steel.mesh
      .at(middle)
      .paint('iron')
      .box([0, underM + 0.1, 0], [2 * sideM + 0.6, 0.5, 0.8]);
    for (const side of BOTH_SIDES) {
      steel.mesh
        .at(middle)
        .paint('iron')
        .box([side * (sideM + 0.2), underM / 2, 0], [0.24, -underM, 0.78]);
      const [inner, outer] = [0.05, BEARING_M.from].map((outM) => pointAt(middle, side * (sideM + outM), 0));
      steel.drum(inner, outer, 0.8 * BEARING_M.radius, 'warning');
    }
    addKingPost(steel, trackSpan, KING_POST_SHARE * halfLengthOf(trackSpan));
  },
};

function addGantry(steel: Steelwork, frame: CarriageFrame): void {
  const { beams, legs } = frame.gantry();
  for (const { from, to, widthM } of beams) steel.beam(from, to, widthM, 0.9);
  for (const leg of legs) steel.leg(leg);
}

function addPierAndRing(steel: Steelwork, frame: CarriageFrame): void {
  const { pier, ring, spokes, posts } = frame.hub();
  if (pier.from.y > pier.to.y && steel.isClear(pier.from, pier.to, pier.widthM))
    steel.drum(raised(pier.to, -1), pier.from, HUB_M.pier, 'concrete');
  for (const { from, to, widthM } of ring) steel.beam(from, to, widthM, 0.3, 'galvanised');
  for (const { from, to, widthM } of spokes) steel.beam(from, to, widthM, 0.25);
  for (const post of posts) steel.leg(post);
}

export const hub: Machine = {
  addFrame: (steel, { frame }) => (frame.gauge.isHanging ? addGantry : addPierAndRing)(steel, frame),

  addMoving(steel, { trackSpan }) {
    const { deckM, isHanging } = steel.site.gauge;
    const [middle, underM] = [middleOf(trackSpan), -deckM - GIRDER_M];
    steel.drum(pointAt(middle, 0, underM + 0.3), pointAt(middle, 0, underM - HUB_M.height), HUB_M.radius, 'trim');
    if (isHanging) return;
    for (const zM of BOTH_SIDES.map((end) => end * RING_SHARE * halfLengthOf(trackSpan))) {
      steel.mesh
        .at(middle)
        .paint('iron')
        .box([0, underM + 0.1, zM], [1.6, 0.4, 0.5]);
      for (const xM of [-0.45, 0.45]) {
        const [from, to] = [-0.12, 0.12].map((alongM) => pointAt(middle, xM, underM - 0.15, zM + alongM));
        steel.drum(from, to, 0.25, 'padding');
      }
    }
  },
};
