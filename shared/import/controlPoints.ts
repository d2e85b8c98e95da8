// From the dense, rounded rows of an export to the control points of a spline section.
import { InputError } from '../errors';
import { MAX_TRACK_LENGTH_M } from '../limits';
import { clamp, evenSteps } from '../math/scalar';
import { type BankedPoint, distancesThrough, fitBankedSpline } from '../track/bankedSpline';
import { type ControlPoint, controlPointOf } from '../track/controlPoint';
import { Frame, UP } from '../track/frame';

const POINT_SPACING_M = 1;
const MIN_POINT_SPACING_M = 0.1;
/** Roll between points is taken the short way round, so it has to stay far below half a turn. */
const MAX_ROLL_BETWEEN_POINTS_RAD = 0.6;
/** In point spacings. Finer detail is rounding noise, which the third derivative would turn into force. */
const DETAIL = 1.5;

function spacingFor(points: readonly BankedPoint[]): number {
  const distancesM = distancesThrough(points);
  let fastestRadPerM = 0;
  let from = 0;
  for (let to = 1; to < points.length; to++) {
    const spanM = distancesM[to] - distancesM[from];
    if (spanM < POINT_SPACING_M / 2) continue;
    fastestRadPerM = Math.max(fastestRadPerM, points[to].up.angleTo(points[from].up) / spanM);
    from = to;
  }
  return clamp(MAX_ROLL_BETWEEN_POINTS_RAD / fastestRadPerM, MIN_POINT_SPACING_M, POINT_SPACING_M);
}

/** The points, ending on the first, if they form a circuit. An export stops within a step of its first row. */
function lapOf(points: readonly BankedPoint[]): BankedPoint[] | null {
  if (points.length < 8) return null;
  const [first, second] = points;
  const [beforeLast, last] = points.slice(-2);
  const firstStep = second.position.clone().sub(first.position);
  const lastStep = last.position.clone().sub(beforeLast.position);
  const gap = first.position.clone().sub(last.position);
  const stepM = Math.max(firstStep.length(), lastStep.length());
  if (gap.length() > 1.5 * stepM || firstStep.angleTo(lastStep) > 0.6 || first.up.angleTo(last.up) > 0.6) return null;
  if (gap.length() < stepM / 3) return [...points.slice(0, -1), first];
  return gap.angleTo(lastStep) < 0.6 ? [...points, first] : null;
}

export function controlPointsFor(points: readonly BankedPoint[]): ControlPoint[] {
  const spacingM = spacingFor(points);
  const lap = lapOf(points);
  const spline = fitBankedSpline(lap ?? points, DETAIL * spacingM);
  // Rows that are very unevenly spaced can throw the fit far off.
  if (!(spline.lengthM <= 2 * MAX_TRACK_LENGTH_M))
    throw new InputError('no smooth track fits the rows. Is one mistyped, or are some missing?');
  const frame = new Frame();
  const controlPoints = evenSteps(spline.lengthM, Math.max(5, Math.round(spline.lengthM / spacingM))).map(
    (distanceM) => {
      spline.frameAt(distanceM, frame);
      return controlPointOf({ position: frame.position, up: frame.axis(UP) }, 6);
    },
  );
  if (lap) controlPoints[controlPoints.length - 1] = [...controlPoints[0]];
  return controlPoints;
}
