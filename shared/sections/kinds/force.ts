import type { Profile } from '../../core';
import { toRadians } from '../../core';
import { Curve } from '../curves/curve';
import { forceCurveField, keyframe } from '../curves/keyframes';
import { forceLaw, incomingForces } from '../integration/forceLaw';
import { integrate, stateOnEntering } from '../integration/integrate';
import { integrateEndingLevel } from '../integration/levelling';
import type { Trajectory } from '../integration/Trajectory';
import { checkStarted, rateDerivativesAt, trajectoryShape } from '../integration/trajectoryShape';
import { FORCE_FIELDS } from '../joints/start';
import { CURVE_SECTION_FIELDS, checkedExtent, levellingRoll, rollRateField } from './curveFields';
import { defineSection, speedProfileOf } from './sectionKind';

const NOT_LEVEL = 'cannot end level, as it ends too near the vertical. Turn off End level, or change its curves.';

export const force = defineSection({
  label: 'Force section',
  fields: {
    ...CURVE_SECTION_FIELDS,
    verticalG: forceCurveField(FORCE_FIELDS.verticalG, [keyframe(1, 1)]),
    lateralG: forceCurveField(FORCE_FIELDS.lateralG, [keyframe(1, 0)]),
    rollRate: rollRateField,
  },
  line: () => 'rails',
  speedRow: ({ row }) => row,
  shape(values, entry) {
    const { over, endsLevel, levellingPercent } = values;
    const { frame, startForces } = entry;
    const extent = checkedExtent(over, [values.verticalG, values.lateralG, values.rollRate]);
    const speedProfile = speedProfileOf(entry);
    const starts = incomingForces(frame, stateOnEntering(frame, speedProfile), over, speedProfile.heartlineM);
    if (startForces) {
      starts.verticalG = { value: startForces.verticalG, slope: 0 };
      starts.lateralG = { value: startForces.lateralG, slope: 0 };
    }
    const curves = {
      verticalG: new Curve(values.verticalG, starts.verticalG, over),
      lateralG: new Curve(values.lateralG, starts.lateralG, over),
      rollRate: new Curve(values.rollRate, starts.rollRate, over),
    };

    const range = { start: frame.orientation, over, extent };
    const integrateWith = (roll?: Profile, untilM?: number): Trajectory =>
      integrate(forceLaw(curves, over, speedProfile.heartlineM, roll), speedProfile, { ...range, untilM });
    const exitRate = toRadians(curves.rollRate.pointAt(extent).value);
    const rolled = (rollRad: number): Trajectory =>
      integrateWith(levellingRoll(extent, levellingPercent, rollRad, exitRate));
    // If only the first metres are wanted, and they end before the levelling begins, the search for it is skipped.
    const plain = endsLevel && entry.wantedM === undefined ? null : integrateWith(undefined, entry.wantedM);
    const isBeforeLevelling = (plain?.places.at(-1) ?? extent) < extent * (1 - levellingPercent / 100);
    const levelled = endsLevel && !isBeforeLevelling ? integrateEndingLevel(rolled, entry.tried?.levelling) : null;
    const trajectory = levelled?.trajectory ?? (plain as Trajectory);
    checkStarted(trajectory);

    // A join leaves out the part of the rails' yaw slope that comes from rolling, as `Frame.raise` does.
    const lastThree = [-3, -2, -1].map((index) => trajectory.point(index));
    const { slope: exit, bend } = rateDerivativesAt(lastThree, 2);
    exit.y -= speedProfile.heartlineM * bend.z;
    return {
      ...trajectoryShape(trajectory, range, starts, { entry: startForces ? undefined : frame.rateSlope, exit }),
      levelling: levelled ? { rollRad: levelled.rollRad, gain: levelled.gain } : undefined,
      caveat: levelled && !levelled.isLevel && !trajectory.isCutShort ? NOT_LEVEL : undefined,
    };
  },
});
