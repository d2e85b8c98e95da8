import { FORCE_FIELDS } from '../../design/settings';
import type { Profile } from '../../math/easing';
import { unwrapAngle } from '../../math/scalar';
import { toRadians } from '../../units';
import { Curve } from '../curves/curve';
import { CURVE_SECTION_FIELDS, checkedExtent, levellingRoll, rollRateField } from '../curves/curveSection';
import { forceCurveField, keyframe } from '../curves/keyframes';
import { Frame, UP } from '../frame';
import { forceLaw, incomingForces } from '../paced/forceLaw';
import { type March, march, momentOnEntering } from '../paced/march';
import { checkStarted, marchedShape, rateDerivativesAt } from '../paced/marchedShape';
import { defineSection, paceOf, ShapeError } from '../shape';

const LEVEL_RAD = 1e-7;
const LEVELLING_TRIES = 16;
const LONGEST_TRY_RAD = 1;

function rollToLevelRad({ footsteps }: March): number {
  const exit = new Frame();
  exit.orientation.copy(footsteps[footsteps.length - 1].orientation);
  return exit.rollToward(UP);
}

/** Rolling under load also steers, so the roll that ends level is found by the secant method. */
function marchEndingLevel(marchWith: (rollRad: number) => March): March {
  let rollRad = 0;
  let marched = marchWith(rollRad);
  checkStarted(marched);
  let missingRad = rollToLevelRad(marched);
  let gain = 1;
  for (let tries = 0; tries < LEVELLING_TRIES; tries++) {
    if (marched.isCutShort || Math.abs(missingRad) < LEVEL_RAD) return marched;
    const stepRad = Math.sign(missingRad / gain) * Math.min(Math.abs(missingRad / gain), LONGEST_TRY_RAD);
    rollRad += stepRad;
    marched = marchWith(rollRad);
    checkStarted(marched);
    const stillMissingRad = unwrapAngle(rollToLevelRad(marched), missingRad);
    gain = (missingRad - stillMissingRad) / stepRad;
    missingRad = stillMissingRad;
  }
  throw new ShapeError('cannot end level, as it ends too near the vertical. Turn off End level, or change its curves.');
}

export const force = defineSection({
  label: 'Force section',
  fields: {
    ...CURVE_SECTION_FIELDS,
    verticalG: forceCurveField(FORCE_FIELDS.verticalG, [keyframe(1, 1)]),
    lateralG: forceCurveField(FORCE_FIELDS.lateralG, [keyframe(1, 0)]),
    rollRate: rollRateField,
  },
  line: () => 'rails',
  pacedRow: ({ row }) => row,
  shape(values, entry) {
    const { over, endsLevel } = values;
    const { frame, startForces } = entry;
    const extent = checkedExtent(over, [values.verticalG, values.lateralG, values.rollRate]);
    const pace = paceOf(entry);
    const starts = incomingForces(frame, momentOnEntering(frame, pace), over, pace.heartlineM);
    if (startForces) {
      starts.verticalG = { value: startForces.verticalG, slope: 0 };
      starts.lateralG = { value: startForces.lateralG, slope: 0 };
    }
    const curves = {
      verticalG: new Curve(values.verticalG, starts.verticalG, over),
      lateralG: new Curve(values.lateralG, starts.lateralG, over),
      rollRate: new Curve(values.rollRate, starts.rollRate, over),
    };

    const route = { start: frame.orientation, over, extent, untilM: endsLevel ? undefined : entry.wantedM };
    const marchWith = (roll?: Profile): March => march(forceLaw(curves, over, pace.heartlineM, roll), pace, route);
    const exitRate = toRadians(curves.rollRate.pointAt(extent).value);
    const marched = endsLevel
      ? marchEndingLevel((rollRad) => marchWith(levellingRoll(extent, values.levellingPercent, rollRad, exitRate)))
      : marchWith();
    checkStarted(marched);

    // A join leaves out the part of the rails' yaw slope that comes from rolling, as `Frame.raise` does.
    const { slope: exit, bend } = rateDerivativesAt(marched.footsteps, marched.footsteps.length - 1);
    exit.y -= pace.heartlineM * bend.z;
    return marchedShape(marched, route, starts, { entry: startForces ? undefined : frame.rateSlope, exit });
  },
});
