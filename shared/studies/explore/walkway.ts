// The track as something to walk on: one smooth beam round its rails, ties and spine.
import { railedPartsOf, slab, TrackSpan } from '../../mesh';
import { trackBox } from '../../structure';
import { ConvexPieces } from '../physics/ConvexPieces';
import { solidOf } from '../physics/fixedSolids';
import type { ParkCoaster } from '../physics/parkCoasters';
import type { FixedSolid } from '../physics/solid';
import { ownerOf } from '../physics/surface';

const SAG_M = 0.005;

export function walkwaySolids(coaster: ParkCoaster): FixedSolid[] {
  const { drawn: view, trackStyle: style } = coaster;
  const owner = ownerOf(coaster);
  const { min, max } = trackBox(style, view.train.heartlineM);
  const drawn = new ConvexPieces();
  for (const span of railedPartsOf({ startM: 0, endM: view.bones.lengthM }, view)) {
    drawn.sweep(new TrackSpan(view.bones, span).rings(SAG_M), slab(min.x, min.y, max.x, max.y));
  }
  return drawn.pieces.map((piece) => solidOf(piece, { kind: 'track', distanceM: piece.distanceM, ...owner }));
}
