import { ride, section } from './designs';

/** Keyframes from [at, value] or [at, value, easing]. */
export const keys = (...points) => points.map(([at, value, easing = 'smooth']) => ({ at, value, easing }));

export const force = (values) => section('force', { verticalG: [], lateralG: [], rollRate: [], ...values });

export const geometric = (values) => section('geometric', { pitchRate: [], yawRate: [], rollRate: [], ...values });

/** What a row of the whole simulated train feels while it is in a section. */
export function feltIn(design, index, row) {
  const { track, trace } = ride(design, { row });
  const { startM, endM } = track.sections[index];
  const inside = (column) =>
    [...column].filter((_, step) => trace.distanceM[step] >= startM && trace.distanceM[step] <= endM);
  const { vertical, lateral } = trace.forces;
  return { vertical: inside(vertical), lateral: inside(lateral), rollRateDps: inside(trace.rollRateDps) };
}
