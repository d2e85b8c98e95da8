// What a boat floats between: guides on piles in a lake, and a trough anywhere else.

import type { RideView } from '../../analysis';
import type { Train } from '../../dynamics';
import { CHANNEL_WATER_M, channelsIn, hullOf, joinedChannels, lakeRound } from '../../dynamics';
import type { Span } from '../../geometry';
import type { Ground } from '../../site';
import type { Fineness } from '../builder/fineness';
import { BOTH_SIDES, type MeshBuilder } from '../builder/MeshBuilder';
import { slab } from '../builder/outlines';
import { pointAt, type TrackSpan } from '../builder/TrackSpan';

/** Between the hull and each guide. */
const PLAY_M = 0.15;
const FLOOR_M = { top: -0.55, bottom: -0.8 };
const PILE_SPACING_M = 4;

/** What is left of a span that has rails. They run a boat's length into a channel, at each end. */
export function railedPartsOf(span: Span, { zones, train }: Pick<RideView, 'zones' | 'train'>): Span[] {
  const gaps = joinedChannels(channelsIn(zones))
    .map(({ startM, endM }) => ({ startM: startM + train.carLengthM, endM: endM - train.carLengthM }))
    .filter((gap) => gap.endM > gap.startM && gap.endM > span.startM && gap.startM < span.endM);
  const startsM = [span.startM, ...gaps.map(({ endM }) => endM)];
  return startsM
    .map((startM, index) => ({ startM, endM: gaps[index]?.startM ?? span.endM }))
    .filter(({ startM, endM }) => endM > startM);
}

export const isInLake = (trackSpan: TrackSpan, ground: Ground): boolean =>
  lakeRound(ground, pointAt(trackSpan.placeAt((trackSpan.startM + trackSpan.endM) / 2), 0, 0)) !== undefined;

export function addChannel(
  mesh: MeshBuilder,
  trackSpan: TrackSpan,
  train: Train,
  inLake: boolean,
  fineness: Fineness,
): void {
  const rings = trackSpan.rings(fineness.sagM);
  const insideM = hullOf(train).beamM / 2 + PLAY_M;
  const outsideM = insideM + (inLake ? 0.14 : 0.22);
  const floorM = inLake ? 0.4 : outsideM;
  mesh.paint('concrete', inLake ? 0.4 : 1).solid(rings, slab(-floorM, FLOOR_M.bottom, floorM, FLOOR_M.top));
  if (!inLake) mesh.paint('water').solid(rings, slab(-insideM, FLOOR_M.top, insideM, CHANNEL_WATER_M));
  for (const side of BOTH_SIDES) {
    const [bottomM, topM] = inLake
      ? [CHANNEL_WATER_M + 0.1, CHANNEL_WATER_M + 0.26]
      : [FLOOR_M.top, CHANNEL_WATER_M + 0.35];
    mesh.paint(inLake ? 'planks' : 'concrete').solid(rings, slab(side * insideM, bottomM, side * outsideM, topM));
    for (const place of inLake ? trackSpan.every(PILE_SPACING_M) : []) {
      mesh
        .at(place)
        .paint('planks', 0.55)
        .box([side * (outsideM + 0.09), topM - 1.3, 0], [0.18, 3, 0.18]);
    }
  }
}
