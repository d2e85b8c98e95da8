// Which sign a file from an iPhone has. iOS gives the opposite of the force, and some apps pass that on.
//
// Forces of the opposite sign are just those of the ride's mirror image, with the phone turned another way, and a
// gyroscope reads the same in both. So no turn of the track can tell. How the phone is held can.
import type { Vector3 } from 'three';
import { blocksIn, meanOf } from '../../analysis';
import { isHandledIn, type Phases } from './phases';

/** The button is pressed in the first and last moments. */
const PRESS_S = 0.5;

/** The screen faces up, or up and towards a reader. */
function isFaceUp(forceG: Vector3): boolean {
  const { x, y, z } = forceG.clone().normalize();
  return Math.abs(x) < 0.4 && y > -0.2 && z > 0.3;
}

/** Whether the phone is face up as the recording starts and as it stops, and is put away in between. */
function isHeldFaceUp(phases: Phases): boolean {
  const { blocks, strongForces } = phases;
  const [press, end] = [blocksIn(PRESS_S), blocks.length];
  return (
    strongForces !== null &&
    isHandledIn(phases, { from: 0, to: strongForces.from }) &&
    isHandledIn(phases, { from: strongForces.to, to: end }) &&
    [meanOf(blocks, 0, press), meanOf(blocks, end - press, end)].every(isFaceUp)
  );
}

export function iphoneSignOf(phases: Phases): { isReversed: boolean; note: string } {
  if (isHeldFaceUp(phases)) {
    const note =
      'The file seems to be from an iPhone, but its sign was kept: it shows the phone face up as it starts and stops.';
    return { isReversed: false, note };
  }
  const note =
    'The file seems to be from an iPhone, and is assumed to have the opposite sign, as iOS gives it. ' +
    'If lateral is not positive in a flat left turn, swap the sides.';
  return { isReversed: true, note };
}
