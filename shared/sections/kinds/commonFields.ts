import { choiceField, type HandleRole, type NumberField, numberField, type Range } from '../../core';

export const lengthField = numberField({
  label: 'Length',
  hint: 'Measured along the heartline.',
  unit: 'm',
  min: 1,
  max: 2000,
  step: 1,
  initial: 20,
  handle: 'length',
});

export const exitPitchField = numberField({
  label: 'Exit pitch',
  hint: 'The slope at the end: 0 is level, positive climbs, −90 is straight down.',
  unit: '°',
  min: -180,
  max: 180,
  step: 1,
  initial: 0,
  handle: 'pitch',
});

export const sideField = choiceField({
  label: 'Side',
  hint: 'The way it turns or rolls.',
  options: { left: 'Left', right: 'Right' },
  initial: 'right',
});

export function heightField(initial: number, hint = 'From its foot to its top, along the heartline.'): NumberField {
  return numberField({ label: 'Height', hint, unit: 'm', min: 1, max: 200, step: 1, initial, handle: 'height' });
}

export function metresField(label: string, hint: string, [min, initial, max]: Range, handle?: HandleRole): NumberField {
  return numberField({ label, hint, unit: 'm', min, max, step: 1, initial, handle });
}

export function degreesField(
  label: string,
  hint: string,
  [min, initial, max]: Range,
  handle?: HandleRole,
): NumberField {
  return numberField({ label, hint, unit: '°', min, max, step: max > 180 ? 5 : 1, initial, handle });
}

export function percentField(label: string, hint: string, [min, initial, max]: Range): NumberField {
  return numberField({ label, hint, unit: '%', min, max, step: 5, initial });
}

export const elementExitField = degreesField(
  'Exit pitch',
  'The slope at the end: 0 is level, positive climbs.',
  [-60, 0, 60],
  'pitch',
);

export const turnField = (range: Range): NumberField => degreesField('Turn', 'The change of heading.', range, 'turn');

export const bankField = (range: Range): NumberField => degreesField('Bank', 'The lean into the turn.', range, 'bank');

export const steepnessField = (range: Range): NumberField =>
  degreesField(
    'Steepness',
    'About the steepest slope. For the same height, steeper is shorter and more forceful.',
    range,
  );
