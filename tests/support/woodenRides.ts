// Wooden track that meets itself or the land in each of the ways that its structure has to answer.
import { changeSettings } from '../../shared/design/edits/edits';
import { TRAIN_PRESETS } from '../../shared/dynamics/train/trainPresets';
import { designOf, frameOf, section, straight, trackOf } from './designs';

/** In wood, with a wooden coaster's train. */
export const inWood = (design) =>
  changeSettings(changeSettings(design, 'train', TRAIN_PRESETS.wooden.train), 'look', { trackStyle: 'wooden' });

export const woodenRide = (sections, yM, speedMps = 14) =>
  inWood(designOf(sections, { train: TRAIN_PRESETS.wooden.train, start: { yM, speedMps } }));

const turn = (turnDeg, radiusM, bankDeg = 0) =>
  section('turn', { side: 'right', turnDeg, radiusM, bankDeg, transitionM: 2 });
const drop = (heightM, steepnessDeg = 15) => section('drop', { heightM, steepnessDeg });

/** North, round and down, and then west under its own first straight. */
export const crossing = (dropM = 8) =>
  woodenRide([straight(40 + 3 * dropM), turn(180, 12), drop(dropM, 30), turn(90, 10), straight(30)], dropM + 2.5, 6);

/** Once round and down, and then on along its own first straight, 7 m below it. */
export const stacked = () =>
  woodenRide([straight(50), turn(180, 12), drop(7, 25), straight(20), turn(180, 12), straight(45)], 10, 6);

/** Out and back, with `gapM` between the centre lines. */
export function sideBySide(gapM) {
  const outAndBack = (radiusM) =>
    woodenRide([straight(70), turn(180, radiusM), turn(55, 20), { ...turn(55, 20), side: 'left' }, straight(30)], 6, 9);
  const track = trackOf(outAndBack(10));
  return outAndBack(10 + (gapM - frameOf(track, track.bones.lengthM).position.x) / 2);
}

export const banked = (bankDeg) =>
  woodenRide(
    [straight(20), section('turn', { side: 'right', turnDeg: 150, radiusM: 20, bankDeg }), straight(20)],
    7,
    18,
  );

export const steepDrop = (angleDeg) => woodenRide([straight(20), drop(24, angleDeg), straight(20)], 27, 3);
