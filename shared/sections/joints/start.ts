import { MAX_COORDINATE_M, type NumberField, numberField, type ValuesOf } from '../../core';

function coordinate(label: string, hint: string, initial: number): NumberField {
  return numberField({ label, hint, unit: 'm', min: -MAX_COORDINATE_M, max: MAX_COORDINATE_M, step: 1, initial });
}

function angle(label: string, hint: string): NumberField {
  return numberField({ label, hint, unit: '°', min: -360, max: 360, step: 5, initial: 0 });
}

/** Where the rails begin. */
export const START_FIELDS = {
  xM: coordinate('East', 'Position along the X axis.', 0),
  yM: coordinate('Height', 'Height of the rails above the ground.', 3),
  zM: coordinate('South', 'Position along the Z axis.', 0),
  headingDeg: angle('Heading', 'Clockwise from north, seen from above.'),
  pitchDeg: angle('Pitch', 'Positive climbs.'),
  bankDeg: angle('Bank', 'Positive leans to the rider’s right.'),
  speedMps: numberField({
    label: 'Start speed',
    hint: 'Used when the track has no station.',
    unit: 'm/s',
    min: 0,
    max: 150,
    step: 0.5,
    initial: 5,
  }),
};

const force = { unit: 'g', min: -15, max: 15, step: 0.1 } as const;

export const FORCE_FIELDS = {
  verticalG: numberField({ ...force, label: 'Vertical', hint: '1 is sitting still, and 0 is weightless.', initial: 1 }),
  lateralG: numberField({
    ...force,
    label: 'Lateral',
    hint: 'Positive in a flat left turn.',
    initial: 0,
    isSigned: true,
  }),
};

export type StartForces = ValuesOf<typeof FORCE_FIELDS>;

export type Start = ValuesOf<typeof START_FIELDS> & {
  /** For a track that begins with a force section. Without them, it begins straight. */
  forces?: StartForces;
  /** Guessed on import, and not set by anyone since. */
  isSpeedInferred?: true;
};
