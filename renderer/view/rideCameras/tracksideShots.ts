// Cuts a run into shots, and finds a place on the ground to film each one from.
import { Vector3 } from 'three';
import { shallow } from 'zustand/shallow';
import type { RideView } from '../../../shared/analysis';
import { intervalOf, lerp, PointGrid } from '../../../shared/core';
import { rolledToM, STEP_S } from '../../../shared/dynamics';
import { Frame, frameAt, stepsOnSegments } from '../../../shared/geometry';
import type { Ground } from '../../../shared/site';
import { subjectAt } from './subject';

const SHOT = { travelM: 80, minS: 3, maxS: 9 };
const TRIPOD_M = 2.2;
/** On the ground plan, so that the camera is neither among the supports nor right under the train. */
const CLEAR_OF_TRACK_M = 7;
/** Track that passes this near a line of sight, on the ground plan, is in the way with its supports. */
const IN_THE_WAY_M = 2.5;
const PLAN_SPACING_M = 2;
const BEARINGS = 16;
const RANGES_M = [12, 18, 26, 40];
const SAMPLE_SHARES = [0.1, 0.3, 0.5, 0.7, 0.9];
/** Shares of the way from the camera to the train. The rest is left out, since the train's own track is there. */
const SIGHT_SAMPLES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7];
/** What each fault costs a spot, in metres of extra range. */
const COST_M = { notClear: 1e6, behindHill: 60, behindScenery: 20, behindTrack: 5, perSteepness: 14 };

export type PlanGrid = PointGrid<{ place: Vector3 }>;

/** When each shot begins, and lastly when the ride ends. */
function cutsOf({ frontM, summary }: RideView): number[] {
  const cutsS = [0];
  let travelledM = 0;
  for (let step = 1; step * STEP_S < summary.durationS - SHOT.minS; step++) {
    travelledM += Math.abs(rolledToM(frontM, step));
    const shownS = step * STEP_S - cutsS[cutsS.length - 1];
    if (shownS < SHOT.maxS && (shownS < SHOT.minS || travelledM < SHOT.travelM)) continue;
    cutsS.push(step * STEP_S);
    travelledM = 0;
  }
  return [...cutsS, summary.durationS];
}

class Shots {
  private readonly cutsS: number[];
  private readonly spots: Vector3[] = [];
  private readonly keepOut: PlanGrid;
  private readonly obstacles: PlanGrid;

  constructor(
    private readonly view: RideView,
    readonly ground: Ground,
    readonly scenery: PlanGrid | null,
    readonly others: readonly RideView[],
  ) {
    const frame = new Frame();
    const plan = [view, ...others].flatMap(({ bones }) =>
      stepsOnSegments(bones, bones.lengthM / PLAN_SPACING_M)
        .flat()
        .map((distanceM) => ({
          place: frameAt(bones, distanceM, frame).position.clone().setY(0),
        })),
    );
    this.cutsS = cutsOf(view);
    this.keepOut = new PointGrid(plan, CLEAR_OF_TRACK_M);
    this.obstacles = new PointGrid(plan, IN_THE_WAY_M);
  }

  spotAt(timeS: number): Vector3 {
    const shot = intervalOf(this.cutsS, timeS);
    this.spots[shot] ??= this.bestSpot(this.cutsS[shot], this.cutsS[shot + 1]);
    return this.spots[shot];
  }

  /** Candidates lie in rings round a place late in the shot, so that the train approaches and passes before the cut. */
  private bestSpot(startS: number, endS: number): Vector3 {
    const subjects = SAMPLE_SHARES.map((share) => subjectAt(this.view, lerp(startS, endS, share), new Vector3()));
    const passing = subjects[subjects.length - 2];
    let best = { spot: passing, costM: Infinity };
    for (const rangeM of RANGES_M) {
      for (let bearing = 0; bearing < BEARINGS; bearing++) {
        const spot = new Vector3().setFromCylindricalCoords(rangeM, (2 * Math.PI * bearing) / BEARINGS, 0).add(passing);
        spot.y = this.ground.topAt(spot.x, spot.z) + TRIPOD_M;
        const costM = rangeM + this.costOf(spot, subjects);
        if (costM < best.costM) best = { spot, costM };
      }
    }
    return best.spot;
  }

  private costOf(spot: Vector3, subjects: Vector3[]): number {
    const point = new Vector3();
    let costM = this.keepOut.hasNear(point.copy(spot).setY(0)) ? COST_M.notClear : 0;
    for (const subject of subjects) {
      costM += COST_M.perSteepness * point.subVectors(subject, spot).normalize().y ** 2;
      for (const share of SIGHT_SAMPLES) {
        point.lerpVectors(spot, subject, share);
        if (this.ground.clearanceOf(point) < 0) costM += COST_M.behindHill;
        if (this.scenery?.hasNear(point.setY(0))) costM += COST_M.behindScenery;
        if (this.obstacles.hasNear(point.setY(0))) costM += COST_M.behindTrack;
      }
    }
    return costM;
  }
}

const shotsByView = new WeakMap<RideView, Shots>();

export function tracksideSpotAt(
  view: RideView,
  ground: Ground,
  timeS: number,
  scenery: PlanGrid | null = null,
  others: readonly RideView[] = [],
): Readonly<Vector3> {
  const known = shotsByView.get(view);
  const isCurrent = known?.ground === ground && known.scenery === scenery && shallow(known.others, others);
  const shots = isCurrent ? known : new Shots(view, ground, scenery, others);
  shotsByView.set(view, shots);
  return shots.spotAt(timeS);
}
