import { Vector3 } from 'three';
import { numberField } from '../../design/fields';
import { evenSteps, unwrapAngle } from '../../math/scalar';
import type { Spline } from '../../math/spline';
import { SplineFit } from '../../math/splineFit';
import { GRAVITY_MPS2 } from '../../units';
import { BankedSpline } from '../bankedSpline';
import { connectorPath } from '../connectorPath';
import { FORWARD, Frame, framesMeet, UP } from '../frame';
import { defineSection, ShapeError } from '../shape';
import { SpaceCurve } from '../spaceCurve';

const MIN_ROLL_SMOOTHING_M = 3;
const ROLL_SMOOTHING_S = 0.2;

/** The "up" that cancels sideways force: gravity plus the level part of the turn's pull. */
function balancedUp(frame: Frame, speedSquared: number): Vector3 {
  const levelLeft = new Vector3().crossVectors(UP, frame.axis(FORWARD));
  return levelLeft.multiplyScalar((speedSquared * frame.curvature().dot(levelLeft)) / GRAVITY_MPS2).add(UP);
}

function rollBetween(curve: SpaceCurve, from: Frame, to: Frame, entrySpeedMps: number): Spline {
  const { lengthM } = curve;
  const smoothingM = Math.max(MIN_ROLL_SMOOTHING_M, ROLL_SMOOTHING_S * entrySpeedMps);
  const pieces = Math.max(4, Math.ceil(lengthM / (2 * smoothingM)));
  const fit = new SplineFit(evenSteps(lengthM, pieces), 1);
  const frame = new Frame();
  let rollRad = 0;
  const rollToward = (up: Vector3): number => {
    rollRad = unwrapAngle(frame.rollToward(up), rollRad);
    return rollRad;
  };
  const meet = (distanceM: number, end: Frame): void => {
    curve.twistFreeFrameAt(distanceM, frame);
    fit.constrain(distanceM, [[rollToward(end.axis(UP))], [end.rate.z], [end.rateSlope.z]]);
  };

  meet(0, from);
  const samples = 6 * pieces;
  for (const distanceM of evenSteps(lengthM, samples)) {
    curve.twistFreeFrameAt(distanceM, frame);
    const speedSquared = entrySpeedMps ** 2 + 2 * GRAVITY_MPS2 * (from.position.y - frame.position.y);
    const up = balancedUp(frame, entrySpeedMps > 0 ? Math.max(0, speedSquared) : 0);
    // The steeper the track, the less the horizon says about bank.
    const levelness = 1 - frame.axis(FORWARD).y ** 2;
    fit.observe(distanceM, [rollToward(up)], (levelness * lengthM) / samples);
  }
  meet(lengthM, to);
  fit.penalise(3, Math.min(smoothingM, lengthM));
  return fit.solve();
}

export const connector = defineSection({
  label: 'Connector',
  fields: {
    turnRadiusM: numberField({
      label: 'Turn radius',
      hint: 'The radius it aims for where it has to turn to get home.',
      unit: 'm',
      min: 5,
      max: 300,
      step: 1,
      initial: 20,
    }),
    bankedForMps: numberField({
      label: 'Banked for',
      hint: 'Turns lean to suit a train that enters at this speed. At 0 they stay flat.',
      unit: 'm/s',
      min: 0,
      max: 80,
      step: 0.5,
      initial: 0,
    }),
  },
  shape({ turnRadiusM, bankedForMps }, { frame, home }) {
    if (!home) throw new ShapeError('has nothing to connect. Add track before it.');
    if (framesMeet(frame, home)) return { lengthM: 0, orientAt: (_, out) => out.copy(frame) };
    const curve = new SpaceCurve(connectorPath(frame, home, turnRadiusM));
    const path = new BankedSpline(curve, rollBetween(curve, frame, home, bankedForMps));
    return { lengthM: curve.lengthM, orientAt: (distanceM, out) => path.frameAt(distanceM, out) };
  },
});
