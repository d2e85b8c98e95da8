// What all moving track has in common: a frame that stands still, and a platform under the rails that moves with them.
import { type CarriageFrame, GIRDER_M } from '../../structure';
import { BOTH_SIDES, type MeshFrame } from '../builder/MeshBuilder';
import { slab } from '../builder/outlines';
import type { TrackSpan } from '../builder/TrackSpan';
import type { Steelwork } from './Steelwork';

const CROSS_BEAM_SPACING_M = 2;

/** A piece of moving track, where a train drives onto it. */
export interface LaidCarriage {
  trackSpan: TrackSpan;
  frame: CarriageFrame;
}

export interface Machine {
  addFrame(steel: Steelwork, carriage: LaidCarriage): void;
  /** Beside the platform. */
  addMoving(steel: Steelwork, carriage: LaidCarriage): void;
}

export const middleOf = (trackSpan: TrackSpan): MeshFrame => trackSpan.placeAt((trackSpan.startM + trackSpan.endM) / 2);

export const bearersOf = ({ trackSpan, frame }: LaidCarriage): MeshFrame[] =>
  frame.bearersM.map((atM) => trackSpan.placeAt(atM));

/** Two girders with a grating between them, and a yellow edge that marks it as track that moves. */
export function addPlatform({ mesh, site }: Steelwork, { trackSpan }: LaidCarriage): void {
  const { spineM, deckM, sideM } = site.gauge;
  const ends = [trackSpan.startM + 0.05, trackSpan.endM - 0.05].map((atM) => trackSpan.placeAt(atM));
  const edgeM = sideM - 0.1;
  mesh.paint('galvanised', 0.8).solid(ends, slab(-edgeM + 0.2, -deckM - 0.08, edgeM - 0.2, -deckM - 0.01));
  for (const side of BOTH_SIDES)
    mesh.paint('warning').solid(ends, slab(side * (edgeM - 0.2), -deckM - GIRDER_M, side * edgeM, -deckM + 0.04));
  for (const place of trackSpan.bays(CROSS_BEAM_SPACING_M).slice(1, -1)) {
    mesh
      .at(place)
      .paint('iron')
      .box([0, -deckM - 0.28, 0], [2 * edgeM - 0.4, 0.38, 0.16]);
    if (deckM > spineM) mesh.box([0, -(deckM + spineM) / 2, 0], [0.3, deckM - spineM, 0.16]);
  }
}
