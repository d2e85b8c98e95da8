import { constant } from '../../core';
import { shapeFromAngles, steadyBend } from '../tracing/shape';
import { lengthField } from './commonFields';
import { defineSection } from './sectionKind';

/** The distance over which a straight eases out of the curvature that it inherits. */
const SETTLING_M = 12;

export const straight = defineSection({
  label: 'Straight',
  fields: { lengthM: lengthField },
  shape({ lengthM }, { attitude }) {
    const easing = { lengthM, easeInM: Math.min(lengthM, SETTLING_M), easeOutM: 0 };
    return shapeFromAngles(lengthM, {
      heading: steadyBend(attitude.headingRad, attitude.headingRatePerM, 0, easing),
      pitch: steadyBend(attitude.pitchRad, attitude.pitchRatePerM, 0, easing),
      bank: constant(attitude.bankRad),
    });
  },
});
