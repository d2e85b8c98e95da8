import { numberField } from '../../design/fields';

export const lengthField = numberField({
  label: 'Length',
  hint: 'Measured along the heartline.',
  unit: 'm',
  min: 1,
  max: 2000,
  step: 1,
  initial: 20,
});

export const exitPitchField = numberField({
  label: 'Exit pitch',
  hint: 'The slope at the end: 0 is level, positive climbs, −90 is straight down.',
  unit: '°',
  min: -180,
  max: 180,
  step: 1,
  initial: 0,
});
