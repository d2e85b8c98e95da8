// Wooden track that meets itself or the land in each of the ways that its structure has to answer.
import { changeSettings } from '../../shared/design/edits/edits';
import { TRAIN_PRESETS } from '../../shared/dynamics/train/trainPresets';
import { designOf, section, straight } from './designs';

/** In wood, with a wooden coaster's train. */
export const inWood = (design) =>
  changeSettings(changeSettings(design, 'train', TRAIN_PRESETS.wooden.train), 'look', { trackStyle: 'wooden' });

export const woodenRide = (sections, yM, speedMps = 14) =>
  inWood(designOf(sections, { train: TRAIN_PRESETS.wooden.train, start: { yM, speedMps } }));

const turn = (turnDeg, radiusM, bankDeg = 0) =>
  section('turn', { side: 'right', turnDeg, radiusM, bankDeg, transitionM: 2 });
const drop = (heightM, steepnessDeg = 15) => section('drop', { heightM, steepnessDeg });

/** North at 12 m, down, round three quarters of a turn, and west under itself. */
export const crossing = (dropM = 8) =>
  woodenRide([straight(80), turn(180, 25), drop(dropM, 25), turn(90, 20), straight(60)], 12, 8);

/** Once round and down, and then on along its own first straight, `dropM` below it. */
export const stacked = (dropM = 7) =>
  woodenRide([straight(60), turn(180, 20), drop(dropM), straight(40), turn(180, 20), straight(110)], 14);

/** Out and back, with `gapM` between the centre lines. */
export const sideBySide = (gapM) => {
  // Out to one side by a turn, and back by an S-bend that is just so much narrower.
  const bendDeg = (Math.acos(1 - (24 - gapM) / 40) * 180) / Math.PI;
  const sBend = [turn(bendDeg, 20), { ...turn(bendDeg, 20), side: 'left' }];
  return woodenRide([straight(80), turn(180, 12), ...sBend, straight(45)], 8, 9);
};

export const banked = (bankDeg) =>
  woodenRide([straight(20), section('turn', { turnDeg: 150, radiusM: 20, bankDeg }), straight(20)], 12, 18);

export const steepDrop = (angleDeg) => woodenRide([straight(20), drop(40, angleDeg), straight(20)], 44, 3);
