import { lerp, numberField, optionalInFiles } from '../../core';
import { elementExitField, lengthField, sideField, turnField } from '../kinds/commonFields';
import { travelM } from '../kinds/paletteEntry';
import { defineSketch, steady } from './sketch';

export const heartlineRoll = defineSketch({
  label: 'Heartline roll',
  fields: {
    side: sideField,
    lengthM: { ...lengthField, initial: 45 },
    rolls: numberField({
      label: 'Rolls',
      hint: 'Whole turns about the heartline.',
      unit: '',
      min: 1,
      max: 5,
      step: 1,
      initial: 1,
      isWhole: true,
    }),
    turnDeg: optionalInFiles(turnField([0, 0, 180])),
    exitPitchDeg: elementExitField,
  },
  size: ({ lengthM }) => ({ lengthM }),
  draw(sketch, { rolls, turnDeg, exitPitchDeg }) {
    const throughout = steady(0, 1, 0.3);
    sketch
      .pitchTo(exitPitchDeg, throughout)
      .turnBy(turnDeg, throughout)
      .rollTo(360 * rolls, 0, 1);
  },
  palette: {
    group: 'Rolls',
    description: 'A roll about the riders’ hearts, on nearly straight track.',
    otherNames: ['inline twist', 'barrel roll', 'jojo roll'],
    values: (at, ease) => ({ lengthM: travelM(at, lerp(3.2, 5, ease), 22) }),
  },
});
