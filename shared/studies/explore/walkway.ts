// The track as something to walk on: one smooth beam round its rails, ties and spine.
import { segmentsOf } from '../../geometry';
import { cutByMovers, movingRailsOf, railedPartsOf, slab, TrackSpan } from '../../mesh';
import { trackBox } from '../../structure';
import { ConvexPieces } from '../physics/ConvexPieces';
import type { CoasterPiece } from '../physics/fixedSolids';
import type { ParkCoaster } from '../physics/parkCoasters';
import { ownerOf } from '../physics/surface';

const SAG_M = 0.005;

export function walkwayPieces(coaster: ParkCoaster): CoasterPiece[] {
  const { drawn: view, trackStyle: style } = coaster;
  const owner = ownerOf(coaster);
  const { min, max } = trackBox(style, view.train.heartlineM);
  const moving = movingRailsOf(view, style);
  const spans = segmentsOf(view.bones).flatMap((segment) => railedPartsOf(segment, view));
  return spans
    .flatMap((span) => cutByMovers(span, moving))
    .flatMap(({ mover, ...span }) => {
      const drawn = new ConvexPieces().sweep(
        new TrackSpan(view.bones, span).rings(SAG_M),
        slab(min.x, min.y, max.x, max.y),
      );
      return drawn.pieces.map((piece) => ({
        ...piece,
        surface: { kind: 'track', distanceM: piece.distanceM, ...owner },
        mover,
      }));
    });
}
