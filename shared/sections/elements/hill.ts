import { bankField, elementExitField, heightField, sideField, steepnessField, turnField } from '../kinds/commonFields';
import { eased, shareOfClimbM } from '../kinds/paletteEntry';
import { drawHump } from './hump';
import { defineElement, flowField, steady } from './sketch';

export const hill = defineElement({
  label: 'Airtime hill',
  fields: {
    side: sideField,
    heightM: heightField(16),
    steepnessDeg: steepnessField([5, 40, 75]),
    turnDeg: turnField([0, 0, 180]),
    bankDeg: bankField([-100, 0, 100]),
    exitPitchDeg: elementExitField,
    flowsOn: flowField,
  },
  size: ({ heightM }) => ({ climbM: heightM }),
  draw(sketch, { steepnessDeg, turnDeg, bankDeg, exitPitchDeg }) {
    drawHump(sketch, steepnessDeg, exitPitchDeg)
      .turnBy(turnDeg, steady(0.2, 0.8, 0.25))
      .rollTo(bankDeg, 0, 0.5)
      .rollTo(0, 0.5, 1);
  },
  palette: {
    group: 'Hills and turns',
    values: (at, ease) => ({ heightM: shareOfClimbM(at, 0.55, 1), steepnessDeg: eased(46, 14, ease) }),
  },
});
