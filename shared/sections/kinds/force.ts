import type { Profile } from '../../core';
import { toRadians } from '../../core';
import { Curve } from '../curves/curve';
import { CURVE_SECTION_FIELDS, checkedExtent, levellingRoll, rollRateField } from '../curves/curveSection';
import { forceCurveField, keyframe } from '../curves/keyframes';
import { forceLaw, incomingForces } from '../paced/forceLaw';
import { marchEndingLevel } from '../paced/levelling';
import { type March, march, momentOnEntering } from '../paced/march';
import { checkStarted, marchedShape, rateDerivativesAt } from '../paced/marchedShape';
import { defineSection, paceOf } from '../sectionKind';
import { FORCE_FIELDS } from '../start';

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
  pacedRow: ({ row }) => row,
  shape(values, entry) {
    const { over, endsLevel, levellingPercent } = values;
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

    const route = { start: frame.orientation, over, extent };
    const marchWith = (roll?: Profile, untilM?: number): March =>
      march(forceLaw(curves, over, pace.heartlineM, roll), pace, { ...route, untilM });
    const exitRate = toRadians(curves.rollRate.pointAt(extent).value);
    const rolled = (rollRad: number): March => marchWith(levellingRoll(extent, levellingPercent, rollRad, exitRate));
    // A look ahead that stops before the levelling begins need not search for it.
    const plain = endsLevel && entry.wantedM === undefined ? null : marchWith(undefined, entry.wantedM);
    const isBeforeLevelling = (plain?.places.at(-1) ?? extent) < extent * (1 - levellingPercent / 100);
    const levelled = endsLevel && !isBeforeLevelling ? marchEndingLevel(rolled, entry.tried?.levelling) : null;
    const marched = levelled?.marched ?? (plain as March);
    checkStarted(marched);

    // A join leaves out the part of the rails' yaw slope that comes from rolling, as `Frame.raise` does.
    const lastThree = [-3, -2, -1].map((index) => marched.footstep(index));
    const { slope: exit, bend } = rateDerivativesAt(lastThree, 2);
    exit.y -= pace.heartlineM * bend.z;
    return {
      ...marchedShape(marched, route, starts, { entry: startForces ? undefined : frame.rateSlope, exit }),
      levelling: levelled ? { rollRad: levelled.rollRad, gain: levelled.gain } : undefined,
      caveat: levelled && !levelled.isLevel && !marched.isCutShort ? NOT_LEVEL : undefined,
    };
  },
});
