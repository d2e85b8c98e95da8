// The four kinds of track. The rails are at y = 0, and the spine is below them.

import { hashOf } from '../../core';
import type { TrackStyle } from '../../design';
import { TRACK_CROSS_SECTIONS } from '../../structure';
import type { Fineness } from '../builder/fineness';
import { BOTH_SIDES, type MeshBuilder, type MeshFrame, WORLD } from '../builder/MeshBuilder';
import { type Corner, type Outline, polygon, round, slab } from '../builder/outlines';
import type { Paint } from '../builder/paints';
import { pointAt, type TrackSpan } from '../builder/TrackSpan';

export const RAIL_RADIUS_M = 0.075;
const TIE_SPACING_M = { box: 1.2, truss: 1.1, wooden: 0.75 };
const JOINT_SPACING_M = 12;
const CHORD_RADIUS_M = 0.15;
/** Just outside the reach of riders who sit two abreast. */
export const WOODEN_HANDRAIL_M = 1.58;

export interface Drawing extends Fineness {
  /** Wooden track has handrails unless they would be within the riders' reach. */
  hasHandrails: boolean;
}

interface TrackKind {
  /** What runs the whole way. */
  outlines(drawing: Drawing): [Paint, Outline][];
  /** What repeats along it. */
  addTies(mesh: MeshBuilder, trackSpan: TrackSpan, drawing: Drawing): void;
}

const { box, truss, singleRail, wooden } = TRACK_CROSS_SECTIONS;

const rails = (halfGaugeM: number, sides: number): [Paint, Outline][] =>
  BOTH_SIDES.map((side) => ['rail', round(side * halfGaugeM, 0, RAIL_RADIUS_M, sides)]);

/** Bolted plates, where one piece of track meets the next. */
function addJoints(mesh: MeshBuilder, trackSpan: TrackSpan, halfWidthM: number, topM: number, bottomM: number): void {
  for (const place of trackSpan.every(JOINT_SPACING_M)) {
    mesh.at(place).paint('spine', 0.8);
    mesh.box([0, (topM + bottomM) / 2, 0.6], [2 * halfWidthM + 0.1, topM - bottomM + 0.08, 0.09]);
  }
}

const BOX_SPINE = { halfWidthM: 0.24, topM: -0.3 };

const boxSpine: TrackKind = {
  outlines: ({ sides }) => [
    ...rails(box.halfGaugeM, sides),
    ['spine', slab(-BOX_SPINE.halfWidthM, -box.depthM, BOX_SPINE.halfWidthM, BOX_SPINE.topM)],
  ],
  addTies(mesh, trackSpan, { hasSmallParts }) {
    const { halfWidthM, topM } = BOX_SPINE;
    // A plate from the spine up to each rail.
    const wing = (side: number): Corner[] => [
      [0, topM + 0.1],
      [0, topM - 0.2],
      [side * (halfWidthM + 0.05), topM - 0.2],
      [side * (box.halfGaugeM + 0.03), -0.05],
      [side * (box.halfGaugeM - 0.07), 0.01],
    ];
    const wings = BOTH_SIDES.map((side) => polygon(wing(side)));
    mesh.paint('spine', 0.92);
    for (const place of trackSpan.every(TIE_SPACING_M.box)) {
      for (const outline of wings) mesh.at(place).plate(outline, hasSmallParts ? 0.07 : 0);
    }
    if (hasSmallParts) addJoints(mesh, trackSpan, halfWidthM, topM, -box.depthM);
  },
};

const trussTrack: TrackKind = {
  outlines: ({ sides }) => [
    ...rails(truss.halfGaugeM, sides),
    ['spine', round(0, CHORD_RADIUS_M - truss.depthM, CHORD_RADIUS_M, sides)],
  ],
  addTies(mesh, trackSpan, { hasSmallParts }) {
    const { halfGaugeM } = truss;
    const chordM = CHORD_RADIUS_M - truss.depthM;
    const sides = hasSmallParts ? 5 : 3;
    mesh.paint('spine');
    for (const place of trackSpan.every(TIE_SPACING_M.truss)) {
      const next = trackSpan.placeAt(Math.min(place.distanceM + TIE_SPACING_M.truss, trackSpan.trackEndM));
      const zigzag = Math.round(place.distanceM / TIE_SPACING_M.truss) % 2 === 0 ? 1 : -1;
      const link = ([x1, y1]: Corner, [x2, y2]: Corner): MeshBuilder =>
        mesh.rod(pointAt(place, x1, y1).toArray(), pointAt(next, x2, y2).toArray(), 0.032, sides);
      mesh.at(place).bar([-halfGaugeM, -0.02, 0], [halfGaugeM, -0.02, 0], 0.08, 0.08);
      for (const side of BOTH_SIDES) mesh.rod([side * halfGaugeM, 0, 0], [0, chordM, 0], 0.04, sides);
      mesh.at({ ...WORLD, distanceM: place.distanceM });
      for (const side of BOTH_SIDES) link([side * halfGaugeM, 0], [0, chordM]);
      if (hasSmallParts) link([zigzag * halfGaugeM, -0.03], [-zigzag * halfGaugeM, -0.03]);
    }
  },
};

const SINGLE_RAIL_WEB_M = 0.19;

const singleRailTrack: TrackKind = {
  outlines: () => [
    ['rail', slab(-singleRail.halfWidthM, 0.01, singleRail.halfWidthM, RAIL_RADIUS_M)],
    ['spine', slab(-SINGLE_RAIL_WEB_M, -singleRail.depthM, SINGLE_RAIL_WEB_M, 0.01)],
  ],
  addTies(mesh, trackSpan) {
    addJoints(mesh, trackSpan, SINGLE_RAIL_WEB_M, -0.2, -singleRail.depthM);
    // Welds across the top, which also let the eye feel the speed.
    mesh.paint('rail', 0.62);
    for (const place of trackSpan.every(JOINT_SPACING_M / 4)) {
      mesh.at(place).box([0, RAIL_RADIUS_M - 0.02, 0.6], [2 * singleRail.halfWidthM + 0.01, 0.07, 0.05]);
    }
  },
};

const STACK = { halfWidthM: 0.13, bottomM: -0.28 };
export const HANDRAIL_HEIGHT_M = 0.6;

const woodenTrack: TrackKind = {
  outlines: ({ hasHandrails }) =>
    BOTH_SIDES.flatMap((side): [Paint, Outline][] => {
      const centreM = side * wooden.halfGaugeM;
      const railM = side * WOODEN_HANDRAIL_M;
      const handrail = slab(railM - 0.03, HANDRAIL_HEIGHT_M - 0.12, railM + 0.03, HANDRAIL_HEIGHT_M);
      return [
        ['rail', slab(centreM - 0.06, 0.05, centreM + 0.06, RAIL_RADIUS_M)],
        ['spine', slab(centreM - STACK.halfWidthM, STACK.bottomM, centreM + STACK.halfWidthM, 0.05)],
        ['support', slab(side * 0.88, STACK.bottomM, side * wooden.halfWidthM, STACK.bottomM + 0.04)],
        ...(hasHandrails ? [['support', handrail] as [Paint, Outline]] : []),
      ];
    }),
  addTies(mesh, trackSpan, { hasHandrails }) {
    const middleM = (STACK.bottomM - wooden.depthM) / 2;
    const addTie = (place: MeshFrame, serial: number): void => {
      const hasPosts = hasHandrails && serial % 4 === 0;
      const halfM = hasPosts ? WOODEN_HANDRAIL_M : wooden.halfWidthM;
      mesh.at(place).paint('spine', 0.8 + 0.5 * hashOf(serial));
      mesh.bar([-halfM, middleM, 0], [halfM, middleM, 0], 0.16, wooden.depthM + STACK.bottomM);
      for (const side of hasPosts ? BOTH_SIDES : []) {
        mesh.paint('support').bar([side * halfM, -wooden.depthM, 0], [side * halfM, HANDRAIL_HEIGHT_M, 0], 0.08, 0.1);
      }
    };
    for (const place of trackSpan.every(TIE_SPACING_M.wooden)) {
      addTie(place, Math.round(place.distanceM / TIE_SPACING_M.wooden));
    }
  },
};

export const TRACK_KINDS: Record<TrackStyle, TrackKind> = {
  box: boxSpine,
  truss: trussTrack,
  singleRail: singleRailTrack,
  wooden: woodenTrack,
};
