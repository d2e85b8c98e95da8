// Cars that move in ways of their own, besides along the track.
import { initialValues, type NumberField, numberField, type ValuesOf } from '../../core';

const dragRate = (label: string, hint: string, initial: number): NumberField =>
  numberField({ label, hint, unit: '1/s', min: 0, max: 10, step: 0.05, initial });

export const BODY_KINDS = {
  spinning: {
    label: 'Spinning',
    fields: {
      tubPercent: numberField({
        label: 'Tub’s mass',
        hint: 'The share of the empty car that turns. It counts as a disc.',
        unit: '%',
        min: 10,
        max: 90,
        step: 5,
        initial: 45,
      }),
      offCentreM: numberField({
        label: 'Off centre',
        hint: 'How far the tub’s own mass lies behind its axis. At 0 only an uneven load makes it spin.',
        unit: 'm',
        min: -1,
        max: 1,
        step: 0.01,
        initial: 0.15,
      }),
      dampingNms: numberField({
        label: 'Damping',
        hint: 'The torque that resists a spin of one radian a second, as from a magnetic brake.',
        unit: 'N·m·s',
        min: 0,
        max: 5000,
        step: 10,
        initial: 50,
      }),
    },
  },
  boat: {
    label: 'Boat',
    fields: {
      splashDrag: numberField({
        label: 'Splash drag',
        hint: 'The drag coefficient of the hull’s wetted front. This drag grows with the square of the speed.',
        unit: '',
        min: 0,
        max: 2,
        step: 0.01,
        initial: 0.15,
      }),
      linearDragPerS: dragRate('Linear drag', 'How quickly a floating boat takes up the current’s speed.', 0.25),
      heaveDragPerS: dragRate('Heave drag', 'How quickly it stops bobbing.', 2),
      angularDragPerS: dragRate('Angular drag', 'How quickly it stops pitching and rolling.', 3),
    },
  },
};

export type BodyKindName = keyof typeof BODY_KINDS;
export type BodyOf<Kind extends BodyKindName> = { kind: Kind } & ValuesOf<(typeof BODY_KINDS)[Kind]['fields']>;
export type CarBody = { [Kind in BodyKindName]: BodyOf<Kind> }[BodyKindName];

export function createBody<Kind extends BodyKindName>(kind: Kind, values: Partial<BodyOf<Kind>> = {}): CarBody {
  return { kind, ...initialValues(BODY_KINDS[kind].fields), ...values } as CarBody;
}
