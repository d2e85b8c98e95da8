// Catwalks and handrails stand out from the track, and are left out where riders on other track could touch them.
import type { Train } from '../../dynamics';
import type { SweptEnvelope } from '../../geometry';
import { apartM, type Bones, type Span } from '../../geometry';
import { BOTH_SIDES } from '../builder/MeshBuilder';
import { pointAt, TrackSpan } from '../builder/TrackSpan';
import { CATWALK_WIDTH_M, catwalkEdgeOf } from './deviceMesh';
import { RAILING_HEIGHT_M } from './railing';
import { HANDRAIL_HEIGHT_M, WOODEN_HANDRAIL_M } from './trackStyles';

const SAMPLE_M = 2;
const MEMBER_RADIUS_M = 0.1;
/** Riders this near along the rails are those that it was shaped to clear. */
const OWN_RIDERS_M = 8;

type Edge = [xM: number, yM: number];

export class WalkwayClearance {
  constructor(
    private readonly bones: Bones,
    private readonly train: Train,
    private readonly riders: SweptEnvelope,
  ) {}

  catwalk(span: Span): boolean {
    const { edgeM, floorM } = catwalkEdgeOf(this.train);
    const edges: Edge[] = [
      [edgeM, floorM + RAILING_HEIGHT_M],
      [edgeM, floorM],
      [edgeM + CATWALK_WIDTH_M, floorM],
    ];
    return this.isClear(span, edges);
  }

  woodenHandrails(span: Span): boolean {
    const edges = BOTH_SIDES.flatMap((side) =>
      [0, HANDRAIL_HEIGHT_M].map((yM): Edge => [side * WOODEN_HANDRAIL_M, yM]),
    );
    return this.isClear(span, edges);
  }

  private isClear(span: Span, edges: Edge[]): boolean {
    const places = new TrackSpan(this.bones, span).bays(SAMPLE_M);
    return places.slice(1).every((place, before) => {
      const isOther = (distanceM: number): boolean => apartM(this.bones, distanceM, place.distanceM) > OWN_RIDERS_M;
      return edges.every((edge) => {
        const rod = { from: pointAt(places[before], ...edge), to: pointAt(place, ...edge), radiusM: MEMBER_RADIUS_M };
        return this.riders.cutBy(rod, isOther) === null;
      });
    });
  }
}
