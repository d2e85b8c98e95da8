// An outline swept along the track, against a surface that it must keep to one side of.

import { Vector3 } from 'three';
import { Frame, posedFrameAt } from '../../geometry';
import { cornersOf, occupiedSpansOf, type Rails, stepsAlong } from '../../structure';
import { type Gap, type GapKind, idleWaysOn, type StandingTrack, trackAlone } from './gap';
import { inWorld } from './intrusions';

const SAMPLE_M = 1;
const SLOPE_STEP_M = 0.01;

export interface Surface {
  kind: GapKind;
  /** Below 0 on the wrong side. */
  gapAt(point: Vector3): number;
}

function awayFrom(surface: Surface, point: Vector3, gapM: number): Vector3 {
  const moved = new Vector3();
  const rises = [0, 1, 2].map(
    (axis) => surface.gapAt(moved.copy(point).setComponent(axis, point.getComponent(axis) + SLOPE_STEP_M)) - gapM,
  );
  return moved.fromArray(rises).normalize();
}

/** For each metre of track, the gap at its nearest corner, if that is less than `withinM`. */
export function surfaceGaps(
  rails: Rails,
  corners: readonly Vector3[],
  surface: Surface,
  withinM: number,
  spans = occupiedSpansOf(rails),
): Gap[] {
  const frame = new Frame();
  const [point, nearest] = [new Vector3(), new Vector3()];
  const gaps: Gap[] = [];
  for (const span of spans) {
    for (const distanceM of stepsAlong(span, SAMPLE_M)) {
      posedFrameAt(rails.bones, span, distanceM, frame);
      let gapM = withinM;
      for (const corner of corners) {
        const cornerGapM = surface.gapAt(inWorld(frame, corner, point));
        if (cornerGapM >= gapM) continue;
        gapM = cornerGapM;
        nearest.copy(point);
      }
      if (gapM === withinM) continue;
      gaps.push({ kind: surface.kind, distanceM, gapM, from: nearest.clone(), away: awayFrom(surface, nearest, gapM) });
    }
  }
  return gaps;
}

/** The same for the ways that switches slide aside. */
export const idleWayGaps = (coaster: StandingTrack, surface: Surface, withinM: number): Gap[] =>
  surfaceGaps(coaster.track, cornersOf(trackAlone(coaster)), surface, withinM, idleWaysOn(coaster));
