// Track that turns about its middle: a tilt track on two trestles, and a turntable on a hub.
import { Vector3 } from 'three';
import { evenSteps } from '../../core';
import { BOTH_SIDES } from '../builder/MeshBuilder';
import { pointAt, type TrackSpan } from '../builder/TrackSpan';
import { GIRDER_M, type Machine, middleOf } from './machine';
import { raised, type Steelwork } from './Steelwork';

const BEARING_M = { radius: 0.55, from: 0.5, to: 1.1 };
/** A trestle's legs spread by this share of its height. */
const SPREAD = { along: 0.22, aside: 0.1 };
const HUB_M = { radius: 1.3, height: 0.45, pier: 0.8 };
/** Of the way from the hub to an end. */
const RING_SHARE = 0.62;
const RING_PIECES = 24;
const GANTRY_BEARINGS = 12;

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
  addFrame(steel, { trackSpan }) {
    const middle = middleOf(trackSpan);
    for (const side of BOTH_SIDES) {
      const [inner, outer] = [BEARING_M.from, BEARING_M.to].map((outM) =>
        pointAt(middle, side * (steel.site.gauge.sideM + outM), 0),
      );
      const head = inner.clone().lerp(outer, 0.5);
      const heightM = head.y - steel.footOf(head).y;
      const outwards = outer
        .clone()
        .sub(inner)
        .setLength(SPREAD.aside * heightM);
      const [one, other] = BOTH_SIDES.map((end) =>
        pointAt(middle, 0, 0, end * SPREAD.along * heightM)
          .sub(pointAt(middle, 0, 0))
          .add(outwards)
          .add(head)
          .setY(head.y),
      );
      steel.drum(inner, outer, BEARING_M.radius, 'trim');
      for (const over of [one, other]) steel.post(head, 0.5, over);
      const [oneFoot, otherFoot] = [steel.footOf(one), steel.footOf(other)];
      if (!steel.isClear(head, oneFoot, 0.5) || !steel.isClear(head, otherFoot, 0.5)) continue;
      for (const share of evenSteps(1, Math.ceil(heightM / 4)).slice(1, -1))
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
    addKingPost(steel, trackSpan, 0.18 * halfLengthOf(trackSpan));
  },
};

const around = (centre: Vector3, radiusM: number, turns: number): Vector3 =>
  new Vector3().setFromCylindricalCoords(radiusM, 2 * Math.PI * turns, 0).add(centre);

/** A hanging train's turntable hangs too, from a beam that stands outside the circle that it sweeps. */
function addGantry(steel: Steelwork, hub: Vector3, radiusM: number): void {
  const heads = evenSteps(0.5, GANTRY_BEARINGS)
    .map((turns) => [around(hub, radiusM, turns), around(hub, radiusM, turns + 0.5)])
    .find((ends) => ends.every((head) => steel.hasRoomForPost(head, 2)));
  if (!heads) return;
  steel.beam(heads[0], heads[1], 0.8, 0.9);
  for (const head of heads) steel.post(head, 0.7);
}

function addPierAndRing(steel: Steelwork, hub: Vector3, radiusM: number): void {
  const foot = steel.footOf(hub);
  if (hub.y > foot.y && steel.isClear(hub, foot, 2 * HUB_M.pier))
    steel.drum(raised(foot, -1), hub, HUB_M.pier, 'concrete');
  const ring = evenSteps(1, RING_PIECES).map((turns) => around(raised(hub, -0.1), radiusM, turns));
  for (const [piece, to] of ring.slice(1).entries()) {
    steel.beam(ring[piece], to, 0.35, 0.3, 'galvanised');
    if (piece % 3 !== 0) continue;
    steel.beam(raised(hub, -0.2), raised(to, -0.1), 0.18, 0.25);
    steel.post(raised(to, -0.1), 0.25);
  }
}

export const hub: Machine = {
  addFrame(steel, { trackSpan }) {
    const { deckM, sideM, isHanging } = steel.site.gauge;
    const centre = pointAt(middleOf(trackSpan), 0, -deckM - GIRDER_M - HUB_M.height);
    if (isHanging) addGantry(steel, raised(centre, 0.45), Math.hypot(halfLengthOf(trackSpan), sideM) + 2);
    else addPierAndRing(steel, centre, RING_SHARE * halfLengthOf(trackSpan));
  },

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
