// The nodes along the axis of the track.
import { bisector } from 'd3-array';
import type { Vector3 } from 'three';
import { Frame, frameAt, type Span, segmentsOf, spanNearest, UP } from '../../geometry';
import { spineSideOf } from '../outlines/track';
import { fixedSpansOf, inside, stepsAlong } from '../rails/occupiedSpans';
import type { SupportedTrack } from '../supports/support';
import { TRACK_BEAMS } from './trackProfiles';

/** About a car apart. The train's load goes to the nearest two, as it does through the ties. */
const NODE_SPACING_M = 3;
/** Places nearer than this share a node. */
export const SAME_NODE_M = 0.05;

export interface SpineNode {
  distanceM: number;
  node: number;
  up: Vector3;
  isHeld: boolean;
}

/** An unbroken stretch of rails. */
interface SpineSegment extends Span {
  nodes: SpineNode[];
}

const byDistance = bisector(({ distanceM }: SpineNode) => distanceM);

export class Spine {
  readonly segments: SpineSegment[];

  /** It has a node at each of `heldM`. Its nodes' places are added to `places`. */
  constructor(track: SupportedTrack, heldM: readonly number[], places: Vector3[]) {
    const offsetM = spineSideOf(track.train.heartlineM) * TRACK_BEAMS[track.trackStyle].axisM;
    const frame = new Frame();
    const nodeAt = (distanceM: number, isHeld: boolean): SpineNode => {
      const up = frameAt(track.bones, distanceM, frame).axis(UP);
      return { distanceM, node: places.push(frame.position.clone().addScaledVector(up, offsetM)) - 1, up, isHeld };
    };
    const spans = segmentsOf(track.bones).map(inside);
    this.segments = spans.map((span) => {
      const holdsM = heldM.filter((atM) => spanNearest(spans, atM) === span).sort((a, b) => a - b);
      const nodes = [nodeAt(span.startM, false)];
      for (const [index, holdM] of [...holdsM, span.endM].entries()) {
        const [startM, endM] = [nodes[nodes.length - 1].distanceM, Math.min(holdM, span.endM)];
        const stepsM = endM - startM < SAME_NODE_M ? [] : stepsAlong({ startM, endM }, NODE_SPACING_M).slice(1);
        for (const atM of stepsM) nodes.push(nodeAt(atM, false));
        nodes[nodes.length - 1].isHeld ||= index < holdsM.length;
      }
      return { ...span, nodes };
    });
    this.joinEnds(track, places);
  }

  nearest(distanceM: number): SpineNode {
    const { nodes } = spanNearest(this.segments, distanceM);
    return nodes[byDistance.center(nodes, distanceM)];
  }

  /** The nodes on either side of a place, each with its share of a load there. */
  sharing(distanceM: number): [SpineNode, number][] {
    const { nodes } = spanNearest(this.segments, distanceM);
    const index = byDistance.right(nodes, distanceM);
    const [before, after] = [nodes[index - 1], nodes[index]];
    if (!before || !after) return [[before ?? after, 1]];
    const share = (distanceM - before.distanceM) / (after.distanceM - before.distanceM);
    return [
      [before, 1 - share],
      [after, share],
    ];
  }

  /** A circuit's two ends, and fixed rails that meet at a switch. Moving track is joined to nothing. */
  private joinEnds(track: SupportedTrack, places: readonly Vector3[]): void {
    const fixed = fixedSpansOf(track).map(({ startM }) => startM);
    const ends = this.segments
      .filter(({ startM }) => fixed.includes(startM))
      .flatMap(({ nodes }) => [nodes[0], nodes[nodes.length - 1]]);
    for (const end of ends) {
      end.node = (ends.find(({ node }) => places[node].distanceTo(places[end.node]) < SAME_NODE_M) ?? end).node;
    }
  }
}
