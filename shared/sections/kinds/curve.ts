import { constant, easedChange, numberField, sumOfProfiles, toRadians } from '../../core';
import { bendBy, type Easing, shapeFromAngles } from '../tracing/shape';
import { exitPitchField, lengthField } from './commonFields';
import { defineSection } from './sectionKind';

/** Four bones: anything shorter would fall between them. */
const MIN_EASING_M = 1;

const bank = { unit: '°', min: -360, max: 360, step: 1, initial: 0, isSigned: true } as const;
const ease = { unit: '%', max: 100, step: 5, initial: 30 } as const;

function easingOf(lengthM: number, easeInPercent: number, easeOutPercent: number): Easing {
  const toMetres = (percent: number): number => (percent > 0 ? Math.max(MIN_EASING_M, (lengthM * percent) / 100) : 0);
  const easeInM = toMetres(easeInPercent);
  const easeOutM = toMetres(easeOutPercent);
  const shrink = Math.min(1, lengthM / (easeInM + easeOutM));
  return { lengthM, easeInM: easeInM * shrink, easeOutM: easeOutM * shrink };
}

export const curve = defineSection({
  label: 'Curve',
  fields: {
    lengthM: { ...lengthField, initial: 40 },
    turnDeg: numberField({
      label: 'Turn',
      hint: 'Change of heading: positive turns right, negative left.',
      unit: '°',
      min: -1440,
      max: 1440,
      step: 5,
      initial: 0,
      handle: 'turn',
      isSigned: true,
    }),
    exitPitchDeg: exitPitchField,
    bankDeg: numberField({
      ...bank,
      handle: 'bank',
      label: 'Bank',
      hint: 'The lean in the body of the curve: positive leans right, negative left.',
    }),
    exitBankDeg: numberField({
      ...bank,
      label: 'Exit bank',
      hint: 'The lean at the end. The track rolls to it while it eases out.',
    }),
    easeInPercent: numberField({
      ...ease,
      min: 5,
      label: 'Ease in',
      hint: 'The share of the length over which curvature and bank build up.',
    }),
    easeOutPercent: numberField({
      ...ease,
      min: 0,
      label: 'Ease out',
      hint: 'The share over which the curve straightens. At 0 its curvature and bank flow into the next section.',
    }),
  },
  shape(values, { attitude }) {
    const { lengthM } = values;
    const easing = easingOf(lengthM, values.easeInPercent, values.easeOutPercent);
    const pitchChangeRad = toRadians(values.exitPitchDeg) - attitude.pitchRad;
    const bankRad = toRadians(values.bankDeg);
    return shapeFromAngles(lengthM, {
      heading: bendBy(attitude.headingRad, attitude.headingRatePerM, toRadians(values.turnDeg), easing),
      pitch: bendBy(attitude.pitchRad, attitude.pitchRatePerM, pitchChangeRad, easing),
      bank: sumOfProfiles(
        constant(attitude.bankRad),
        easedChange(bankRad - attitude.bankRad, 0, easing.easeInM),
        easedChange(toRadians(values.exitBankDeg) - bankRad, lengthM - easing.easeOutM, easing.easeOutM),
      ),
    });
  },
});
