import { numberField, type ValuesOf } from '../../design/fields';
import { constant, easedChange, sum } from '../../math/easing';
import { bisect, clamp } from '../../math/scalar';
import { toRadians } from '../../units';
import type { Attitude, AttitudeProfiles } from '../attitude';
import { bendBy, defineSection, ShapeError, shapeFromAngles, steadyBend } from '../shape';
import { exitPitchField } from './commonFields';

// Shares of the loop's length. They give the outline of a loop ridden at a steady 4 g.
const EASING_SHARE = 0.12;
const CROWN_SHARE = 0.56;
const DRIFT_SHARE = 0.3;

const MAX_ENTRY_PITCH_DEG = 60;
const MAX_DRIFT_RAD = 0.5;
const HEIGHT_SAMPLES = 200;

const fields = {
  heightM: numberField({
    label: 'Height',
    hint: 'From the entry to the top, along the heartline.',
    unit: 'm',
    min: 5,
    max: 150,
    step: 1,
    initial: 24,
  }),
  teardropPercent: numberField({
    label: 'Teardrop',
    hint: 'How much tighter the top is than the base. 0 is nearly a circle.',
    unit: '%',
    min: 0,
    max: 70,
    step: 5,
    initial: 45,
  }),
  offsetM: numberField({
    label: 'Side step',
    hint: 'How far the exit passes beside the entry: positive right, negative left.',
    unit: 'm',
    min: -20,
    max: 20,
    step: 0.5,
    initial: 4,
  }),
  exitPitchDeg: { ...exitPitchField, min: -MAX_ENTRY_PITCH_DEG, max: MAX_ENTRY_PITCH_DEG },
};

/** The pitch comes from a steady bend, plus a share that is crowded into the crown, where the train is slow. */
function profilesOf(values: ValuesOf<typeof fields>, entry: Attitude, lengthM: number): AttitudeProfiles {
  const easing = { lengthM, easeInM: EASING_SHARE * lengthM, easeOutM: EASING_SHARE * lengthM };
  const totalRad = 2 * Math.PI + toRadians(values.exitPitchDeg) - entry.pitchRad;
  const crownRad = (totalRad * values.teardropPercent) / 100;
  const crownM = CROWN_SHARE * lengthM;
  const driftM = DRIFT_SHARE * lengthM;
  const driftRad = clamp(values.offsetM / (lengthM - driftM), -MAX_DRIFT_RAD, MAX_DRIFT_RAD);
  return {
    heading: steadyBend(entry.headingRad, entry.headingRatePerM, 0, easing),
    pitch: sum(
      bendBy(entry.pitchRad, entry.pitchRatePerM, totalRad - crownRad, easing),
      easedChange(crownRad, (lengthM - crownM) / 2, crownM),
    ),
    drift: sum(easedChange(driftRad, 0, driftM), easedChange(-driftRad, lengthM - driftM, driftM)),
    bank: sum(constant(entry.bankRad), easedChange(-entry.bankRad, 0, driftM)),
  };
}

function heightOf({ pitch, drift }: AttitudeProfiles, lengthM: number): number {
  const stepM = lengthM / HEIGHT_SAMPLES;
  let heightM = 0;
  let topM = 0;
  for (let distanceM = stepM / 2; distanceM < lengthM; distanceM += stepM) {
    heightM += stepM * Math.sin(pitch(distanceM).value) * Math.cos(drift?.(distanceM).value ?? 0);
    topM = Math.max(topM, heightM);
  }
  return topM;
}

export const loop = defineSection({
  label: 'Loop',
  fields,
  shape(values, { attitude }) {
    if (Math.abs(attitude.pitchRad) > toRadians(MAX_ENTRY_PITCH_DEG) + 1e-9) {
      throw new ShapeError(`must be entered within ${MAX_ENTRY_PITCH_DEG}° of level. Level out before it.`);
    }
    const isTallEnough = (lengthM: number): boolean =>
      heightOf(profilesOf(values, attitude, lengthM), lengthM) >= values.heightM;
    const lengthM = bisect(isTallEnough, 2 * values.heightM, 30 * values.heightM, 1e-3);
    return shapeFromAngles(lengthM, profilesOf(values, attitude, lengthM));
  },
});
