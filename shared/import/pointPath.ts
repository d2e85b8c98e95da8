// The path that a bare list of points stands for, as close points that are upright except through inversions.
import { CatmullRomCurve3, Vector3 } from 'three';
import { checkLength, chordsOf, distinctPositions, MIN_LENGTH_M } from '../formats/pointChecks';
import { untwistedFrames } from '../formats/untwistedFrames';
import { clamp, evenSteps, extremesOf, roundTo } from '../math/scalar';
import type { BankedPoint } from '../track/bankedSpline';
import { FORWARD, Frame, UP } from '../track/frame';
import { fitRows, lapOf } from './controlPoints';
import { withOpenBends } from './openBends';

const SAMPLE_M = 0.25;
/** Points that turn by more than this, or whose spacing changes by more, only sketch the track. */
const SKETCH = { turnRad: 0.7, spacingRatio: 4, leastM: 3 };
/** A sketch's corners are eased to a radius of this share of its spacing. */
const SKETCH_RADIUS = { share: 0.25, leastM: 1.5, mostM: 12 };
/** Then it grows until the fall from the highest point gives no more force than this in any bend. */
const SKETCH_FORCE = { mostG: 4.5, growth: 1.25, mostM: 50 };
/** Rounding to a step q disturbs curvature by about q/d² over a distance d. This holds it near 1/2000 m. */
const ROUNDING_RADIUS_M = 2000;
const MAX_SMOOTHING_M = 10;
/** Track is rolled upright at up to this rate, unless it loops: upside down, and bending towards the rider's head. */
const RIGHTING_RAD_PER_M = 0.1;
const LOOP_CURVATURE_PER_M = 1 / 80;

export interface PointPath {
  rows: BankedPoint[];
  /** The radius that a sketch's corners were opened to, if any were. */
  easedToM: number | null;
  /** Whether they were opened further for the sake of the forces. */
  isEasedForSpeed: boolean;
}

export function isSketch(positions: readonly Vector3[]): boolean {
  const steps = positions.slice(1).map((position, index) => position.clone().sub(positions[index]));
  return steps.slice(1).some((step, index) => {
    const [shortM, longM] = [step.length(), steps[index].length()].sort((a, b) => a - b);
    if (longM < SKETCH.leastM) return shortM > 1 && step.angleTo(steps[index]) > SKETCH.turnRad;
    return step.angleTo(steps[index]) > SKETCH.turnRad || longM > SKETCH.spacingRatio * shortM;
  });
}

/** The centripetal form never ties knots between uneven points. The uniform one is what a .sp file means. */
function alongCatmullRom(positions: Vector3[], isSp: boolean): Vector3[] {
  const isLap = !isSp && positions.length > 3 && positions[0].equals(positions[positions.length - 1]);
  const controls = isLap ? positions.slice(0, -1) : positions;
  const curve = new CatmullRomCurve3(controls, isLap, isSp ? 'catmullrom' : 'centripetal');
  const chordsM = chordsOf(positions);
  const spans = [...chordsM.keys()].slice(isSp ? 1 : 0, isSp ? -1 : undefined);
  const places = spans.flatMap((span) =>
    evenSteps(1, Math.ceil(chordsM[span] / SAMPLE_M))
      .slice(1)
      .map((share) => span + share),
  );
  return [spans[0], ...places].map((place) => curve.getPoint(place / chordsM.length));
}

function alongSmoothCurve(positions: Vector3[], detailM: number): Vector3[] {
  const points = positions.map((position) => ({ position, up: UP }));
  const spline = fitRows(lapOf(points) ?? points, detailM);
  const frame = new Frame();
  const samples = evenSteps(spline.lengthM, Math.ceil(spline.lengthM / SAMPLE_M));
  return samples.map((distanceM) => spline.frameAt(distanceM, frame).position.clone());
}

function uprightAlong(positions: Vector3[]): BankedPoint[] {
  const frames = untwistedFrames(positions);
  let rollRad = 0;
  return frames.map((untwisted, index) => {
    const frame = untwisted.clone().turn(FORWARD, { value: rollRad, rate: 0, slope: 0 });
    const [forward, up] = [frame.axis(FORWARD), frame.axis(UP)];
    const before = frames[Math.max(0, index - 1)];
    const stepM = before.position.distanceTo(frame.position);
    const isLooping = up.y < 0 && -before.axis(FORWARD).dot(up) > LOOP_CURVATURE_PER_M * stepM;
    // The steeper the track, the less the horizon says about bank.
    const mostRad = RIGHTING_RAD_PER_M * stepM * (1 - forward.y ** 2) ** 2;
    const stepRad = clamp(frame.rollToward(isLooping ? UP.clone().negate() : UP), -mostRad, mostRad);
    rollRad += stepRad;
    return { position: frame.position, up: up.applyAxisAngle(forward, stepRad) };
  });
}

/** A fall of h gives v² = 2gh, and so 2h/r in g on a radius r. No scale changes that ratio. */
function strongestBendG(positions: readonly Vector3[]): number {
  const topM = extremesOf(positions.map(({ y }) => y)).max;
  const [before, after] = [new Vector3(), new Vector3()];
  let strongestG = 0;
  for (let index = 1; index + 1 < positions.length; index++) {
    before.subVectors(positions[index], positions[index - 1]);
    after.subVectors(positions[index + 1], positions[index]);
    strongestG = Math.max(strongestG, (2 * (topM - positions[index].y) * before.angleTo(after)) / after.length());
  }
  return strongestG;
}

function easedSketch(drawn: Vector3[], radiusM: number): { positions: Vector3[]; isEased: boolean } {
  const { samples, isEased } = withOpenBends(drawn, radiusM);
  const kept = distinctPositions(samples);
  checkLength(kept, MIN_LENGTH_M);
  return { positions: alongSmoothCurve(kept, radiusM), isEased };
}

/** `precisionM` is the step to which the points were rounded. */
export function pathThrough(
  positions: Vector3[],
  isSp: boolean,
  precisionM: number,
  easesForSpeed: boolean,
): PointPath {
  const medianM = chordsOf(positions).sort((a, b) => a - b)[(positions.length - 1) >> 1];
  const roundingM = Math.min(Math.sqrt(precisionM * ROUNDING_RADIUS_M), MAX_SMOOTHING_M);
  const isDense = 3 * medianM < roundingM;
  if (!isSp && (isDense || !isSketch(positions))) {
    const rows = uprightAlong(alongSmoothCurve(positions, isDense ? roundingM : 1));
    return { rows, easedToM: null, isEasedForSpeed: false };
  }
  const drawn = alongCatmullRom(positions, isSp);
  const leastM = roundTo(clamp(SKETCH_RADIUS.share * medianM, SKETCH_RADIUS.leastM, SKETCH_RADIUS.mostM), 1);
  let [radiusM, eased] = [leastM, easedSketch(drawn, leastM)];
  while (easesForSpeed && radiusM < SKETCH_FORCE.mostM && strongestBendG(eased.positions) > SKETCH_FORCE.mostG) {
    radiusM = Math.ceil(SKETCH_FORCE.growth * radiusM);
    eased = easedSketch(drawn, radiusM);
  }
  return {
    rows: uprightAlong(eased.positions),
    easedToM: eased.isEased ? radiusM : null,
    isEasedForSpeed: radiusM > leastM,
  };
}
