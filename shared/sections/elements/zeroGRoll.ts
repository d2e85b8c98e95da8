import { elementExitField, heightField, sideField, steepnessField } from '../kinds/commonFields';
import { eased, shareOfClimbM } from '../kinds/paletteEntry';
import { drawHump } from './hump';
import { defineElement, flowField } from './sketch';

export const zeroGRoll = defineElement({
  label: 'Zero-g roll',
  fields: {
    side: sideField,
    heightM: heightField(20),
    steepnessDeg: steepnessField([10, 48, 75]),
    exitPitchDeg: elementExitField,
    flowsOn: flowField,
  },
  size: ({ heightM }) => ({ climbM: heightM }),
  draw(sketch, { steepnessDeg, exitPitchDeg }) {
    drawHump(sketch, steepnessDeg, exitPitchDeg).rollTo(0, 0, 0.2).rollTo(360, 0.22, 0.78);
  },
  palette: {
    group: 'Inversions',
    values: (at, ease) => ({ heightM: shareOfClimbM(at, 0.62, 5), steepnessDeg: eased(46, 26, ease) }),
  },
});
