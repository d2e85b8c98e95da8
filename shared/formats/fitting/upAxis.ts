// Which way is up in a spline or a bare list of points: the way that makes it most like a ride.
import { sum } from 'd3-array';
import { Box3, Vector3 } from 'three';
import { clamp, extremesOf } from '../../core';
import type { BankedPoint } from '../../geometry';
import { type Answers, toWorldOf } from './importOptions';
import { resampled } from './polyline';

type Axis = Answers['upAxis'];

/** Games have Y up, and CAD programs Z. Hardly anything has X. */
const UNUSUAL: Record<Axis, number> = { y: 0, z: 0.3, x: 2 };
/** Another axis is also offered if its cost is within this much of the best. */
const NEAR_COST = 1.5;
const SAMPLES = { count: 400, leastM: 1 };
/** The sine of 60°. */
const STEEP_SLOPE = 0.87;
/** Loops and dives make up to this share of a coaster steep. */
const STEEP = { usualShare: 0.1, costPerShare: 12 };
/** Of the mean sine of the pitch. */
const RELIEF = { leastSlope: 0.02, usualSlope: 0.06, flatCost: 2 };
/** A coaster keeps low between its hills. Its mean height is this share of its range, and a half if it is on its side. */
const LOW = { usualShare: 0.3, onSideShare: 0.45, cost: 1.4 };
/** A track starts and ends at a station, or on a slope that is not far from level. */
const ENDS = { usualSlope: 0.5, cost: 1.5 };
/** A shuttle ends both ways on a spike, which is a small share of it and comes down to about level. */
const SPIKES = { mostShare: 0.25, footSlope: 0.2, cost: 0.3 };
const HEIGHT = { usualM: 70, usualShare: 0.6, cost: 2.5 };
/** No loop is upside down for this long near the top of its ride, where the train is slowest. */
const HANGING = { usualM: 30, unheardOfM: 90, nearTopShare: 0.25, cost: 2.5 };
/** A spline longer than `elementM` is a ride, whose Up vectors average at least `leastMean` upwards. */
const UP_VECTORS = { elementM: 250, leastMean: 0.3, dominance: 2, upright: 0.95, unvarying: 0.999 };

const shareOf = (value: number, from: number, to: number): number => clamp((value - from) / (to - from), 0, 1);

/** The longest stretch near the top on which a train that has climbed past the vertical is on its back. */
function longestHangM(samples: Vector3[], directions: Vector3[], stepM: number): number {
  const { min, max } = extremesOf(samples.map(({ y }) => y));
  let [longestM, hangM, isOver] = [0, 0, false];
  let before: Vector3 | null = null;
  let wasClimbing = false;
  for (const [index, direction] of directions.entries()) {
    if (Math.abs(direction.y) > STEEP_SLOPE) {
      wasClimbing = direction.y > 0;
      [hangM, isOver] = [0, false];
      continue;
    }
    const heading = direction.clone().setY(0).normalize();
    if (wasClimbing) isOver = !before || heading.dot(before) < -0.5;
    [before, wasClimbing] = [heading, false];
    if (isOver && max - samples[index].y < HANGING.nearTopShare * (max - min)) hangM += stepM;
    longestM = Math.max(longestM, hangM);
  }
  return longestM;
}

/** How many steps a spike takes, given the sine of the climb at each from the end inwards. 0 if there is none. */
function spikeSteps(climbs: number[]): number {
  const steps = climbs.findIndex((climb) => climb > -SPIKES.footSlope);
  return climbs[0] < -STEEP_SLOPE && steps > 0 && steps < SPIKES.mostShare * climbs.length ? steps : 0;
}

/** For even samples with Y up. It is 0 for a plain coaster, and about 2 for each thing that few coasters do. */
function implausibilityOf(samples: Vector3[]): number {
  const directions = samples.slice(1).map((sample, index) => sample.clone().sub(samples[index]).normalize());
  const climbs = directions.map(({ y }) => y);
  const [rear, front] = [climbs, climbs.map((climb) => -climb).reverse()].map(spikeSteps);
  const isShuttle = rear > 0 && front > 0;
  const slopes = (isShuttle ? climbs.slice(rear, -front) : climbs).map(Math.abs);
  const meanSlope = sum(slopes) / slopes.length;
  const steepShare = slopes.filter((slope) => slope > STEEP_SLOPE).length / slopes.length;
  const box = new Box3().setFromPoints(samples);
  const size = box.getSize(new Vector3());
  const meanShare = (sum(samples, ({ y }) => y) / samples.length - box.min.y) / size.y || 0;
  const tallness = Math.max(size.y / HEIGHT.usualM, size.y / (HEIGHT.usualShare * Math.hypot(size.x, size.z)));
  const endSlope = Math.max(slopes[0], slopes[slopes.length - 1]);
  const hangM = longestHangM(samples, directions, samples[0].distanceTo(samples[1]));
  return (
    STEEP.costPerShare * Math.max(0, steepShare - STEEP.usualShare) +
    Math.max(
      RELIEF.flatCost * shareOf(meanSlope, RELIEF.usualSlope, RELIEF.leastSlope),
      LOW.cost * shareOf(meanShare, LOW.usualShare, LOW.onSideShare),
    ) +
    (isShuttle ? SPIKES.cost : ENDS.cost * shareOf(endSlope, ENDS.usualSlope, 1)) +
    HEIGHT.cost * clamp(Math.log(tallness || 1), 0, 1.5) +
    HANGING.cost * shareOf(hangM, HANGING.usualM, HANGING.unheardOfM)
  );
}

/**
 * Y, as in NoLimits 2, unless the Up vectors show Z. A lone element may be steep or banked for most of its length, so it
 * is judged by its ends. One whose Up never varies could as well be a vertical straight.
 */
export function splineUpAxis(rows: readonly BankedPoint[]): 'y' | 'z' {
  const mean = new Vector3();
  let lengthM = 0;
  for (let row = 1; row < rows.length; row++) {
    const stepM = rows[row].position.distanceTo(rows[row - 1].position);
    mean.addScaledVector(rows[row].up, stepM);
    lengthM += stepM;
  }
  mean.divideScalar(lengthM);
  const { elementM, leastMean, dominance, upright, unvarying } = UP_VECTORS;
  const endsUpright = [rows[0], rows[rows.length - 1]].every(({ up }) => up.z > upright);
  const isShown = lengthM > elementM ? mean.z > leastMean : endsUpright && mean.z < unvarying;
  return isShown && mean.z > dominance * Math.abs(mean.y) ? 'z' : 'y';
}

/** The axes that would make a ride of points in metres, with the likeliest first. */
export function likelyUpAxes(positions: readonly Vector3[], lengthM: number): Axis[] {
  const samples = resampled(positions, Math.max(SAMPLES.leastM, lengthM / SAMPLES.count));
  const size = new Box3().setFromPoints(samples).getSize(new Vector3());
  const readings = (Object.keys(UNUSUAL) as Axis[]).map((upAxis) => {
    const toWorld = toWorldOf({ upAxis });
    return { upAxis, cost: UNUSUAL[upAxis] + implausibilityOf(samples.map((at) => at.clone().applyMatrix4(toWorld))) };
  });
  const [best, ...others] = readings.sort((a, b) => a.cost - b.cost);
  // A straight line is level either way.
  const differs = (upAxis: Axis): boolean => size[upAxis] + size[best.upAxis] > 0;
  const near = others.filter(({ upAxis, cost }) => cost < best.cost + NEAR_COST && differs(upAxis));
  return [best, ...near].map(({ upAxis }) => upAxis);
}
