// Small coasters with switches and moving track, laid from plain pieces so that their figures can be worked out by
// hand.
import { changeSettings } from '../../shared/design';
import { designOf, device, section, station, straight } from './designs';

export const TRAIN = { cars: 2, carLengthM: 2.5, friction: 0.003, dragPerM: 0 };

export const blockBrake = (lengthM = 20, values = {}) =>
  straight(lengthM, device('blockBrake', { speedMps: 3, ...values }));
export const launch = (speedMps, values = {}, lengthM = 20) =>
  straight(lengthM, device('launch', { speedMps, accelerationG: 0.8, ...values }));
export const turn = (turnDeg, side = 'right', radiusM = 15) =>
  section('turn', { turnDeg, side, radiusM, bankDeg: 10, transitionM: 6 });
/** It ends 7.4 m to one side. */
const sideStep = (side) => section('sBend', { side, lengthM: 30, bankDeg: 0 });
export const spike = (heightM) => section('spike', { heightM });
export const home = () => section('connector', { turnRadiusM: 15 });

/** A switch, its branch and the branch's end. */
export const branch = (values, ...sections) => [section('switch', values), ...sections, section('branchEnd')];

/** A branch that runs beside the main line, and comes back in after it. Both get 40 m to part in, and 40 m to meet. */
export const passingLoop = (values, onBranch, onMain) => [
  ...branch(values, sideStep('right'), onBranch, section('connector')),
  straight(30),
  onMain,
  straight(40),
  section('merge'),
];

/** The far side of the launch rises by `hillM`, and falls again. */
export const swingLaunch = ({ moveS = 2, speedMps = 22, hillM = 16, spikeM = 26, ...values } = {}) => [
  straight(40),
  ...branch({ layout: 'behind', moveS }, turn(30, 'left', 60), spike(spikeM)),
  straight(5),
  launch(speedMps, { passes: 3, ...values }, 50),
  section('hill', { heightM: hillM }),
];

/** Stops the train, and sends it back over the switch. The main line then has to turn off the way that it came. */
export const deadEnd = (values = {}) => [
  ...branch({ layout: 'deadEnd', ...values }, straight(20, device('stop', { speedMps: 5 }))),
  turn(60),
];

export function circuitOf(sections, { trains = 1, dwellS = 5, train = {} } = {}) {
  const design = designOf([station(), ...sections, home()], { train: { ...TRAIN, ...train }, start: { yM: 12 } });
  return changeSettings(design, 'operation', { trains, dwellS });
}

/** What is left of a list's marks once whole branches are folded away, from the inside out. Nothing, if it is sound. */
export function strayMarksIn(sections) {
  const signs = { switch: '(', branchEnd: ')', merge: '+' };
  const signOf = ({ kind }, index) =>
    kind === 'connector' && sections[index + 1]?.kind === 'branchEnd' ? '~' : (signs[kind] ?? '');
  const whole = /\(\)|\(~\)\+/;
  let text = sections.map(signOf).join('');
  while (whole.test(text)) text = text.replace(whole, '');
  return text;
}
