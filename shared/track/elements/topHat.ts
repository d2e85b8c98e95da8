import { degreesField, elementExitField, heightField, sideField, steepnessField } from '../sections/commonFields';
import { defineElement, type Rates, reversed } from './sketch';

const PULL_UP: Rates = [
  [0, 0],
  [0.09, 1],
  [0.22, 1.7],
  [0.33, 0],
];
const TWIST: Rates = [
  [0.22, 0],
  [0.315, 1],
  [0.41, 0],
];

export const topHat = defineElement({
  label: 'Top hat',
  fields: {
    side: sideField,
    heightM: heightField(35),
    steepnessDeg: steepnessField([45, 90, 90]),
    twistDeg: degreesField(
      'Twist',
      'How far it twists on the way up, and again on the way down.',
      [0, 90, 135],
      'turn',
    ),
    exitPitchDeg: elementExitField,
  },
  size: ({ heightM }) => ({ climbM: heightM }),
  draw(sketch, { steepnessDeg, twistDeg, exitPitchDeg }) {
    // On vertical track a change of heading is a twist.
    sketch
      .rollTo(0, 0, 0.2)
      .pitchTo(steepnessDeg, PULL_UP)
      .turnBy(twistDeg, TWIST)
      .pitchTo(-steepnessDeg, [
        [0.31, 0],
        [0.46, 1],
        [0.54, 1],
        [0.69, 0],
      ])
      .turnBy(twistDeg, reversed(TWIST))
      .pitchTo(exitPitchDeg, reversed(PULL_UP));
  },
});
