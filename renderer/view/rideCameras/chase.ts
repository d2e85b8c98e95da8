// The chase camera follows along the track itself, which is the one path known to be clear, and does not roll with it.
import { Object3D, type PerspectiveCamera, Quaternion, Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { smoothstep } from '../../../shared/core';
import { jumpsAt, STEP_S, trainSpanM } from '../../../shared/dynamics';
import { Frame, UP } from '../../../shared/geometry';
import { placeAt, stepAt } from '../../state/results/sampling';
import { levelFrameBehind } from './levelHorizon';

const BEHIND_M = 7;
const AHEAD_OF_TAIL_M = 6;
/** From the rails. Behind a hanging train the camera drops and moves aside, or the track would hide the cars. */
const OFFSETS_M = { above: new Vector3(0, 3.3, 0), hanging: new Vector3(1.6, -2.2, 0) };
/** Moving track would carry the camera through the rails that lead to it. */
const ASIDE_M = 5.5;
const EASING_STEPS = 90;
/** So short that nothing moves in it. */
const INSTANT_S = 1e-6;

const frame = new Frame();
const [target, offset, aside] = [new Vector3(), new Vector3(), new Vector3()];
const turn = new Quaternion();
const before = new Object3D();

/** From 0 to 1, for the whole of each move that carries the train. */
function shareAside({ moves }: RideView, step: number): number {
  const awaySteps = (moves?.carriages ?? [])
    .filter(({ train }) => train === 0)
    .map(({ startStep, endStep }) => Math.max(startStep - step, step - endStep - EASING_STEPS));
  return smoothstep(1 - Math.min(...awaySteps) / EASING_STEPS);
}

function follow(view: RideView, timeS: number, rangeFactor: number, camera: PerspectiveCamera): void {
  const { bones, train } = view;
  const place = placeAt(view, timeS);
  const cameraM = trainSpanM(train) + train.carLengthM / 2 + BEHIND_M * rangeFactor;
  const targetM = trainSpanM(train) - AHEAD_OF_TAIL_M;
  offset.copy(OFFSETS_M[train.heartlineM < 0 ? 'hanging' : 'above']);
  offset.add(aside.set(ASIDE_M * shareAside(view, stepAt(view, timeS)), 0, 0));
  levelFrameBehind(bones, place, cameraM, frame).axis(offset, camera.position).add(frame.position);
  levelFrameBehind(bones, place, targetM, frame).axis(UP, target).multiplyScalar(train.heartlineM).add(frame.position);
  // Half way along an arc, "up" is square to its chord, so it cannot line up with the view even in a tight loop.
  levelFrameBehind(bones, place, (cameraM + targetM) / 2, frame).axis(UP, camera.up);
}

/** The last step, if it is recent, at which the train passed to another leg. */
function recentJumpOf({ network, frontM }: RideView, step: number): number | null {
  for (let earlier = Math.floor(step); network && earlier > step - EASING_STEPS; earlier--) {
    if (jumpsAt(frontM, earlier)) return earlier;
  }
  return null;
}

/**
 * On a new leg of the route other rails lie behind the train, and the camera glides over to them. `keepClear` may move
 * it before it is aimed.
 */
export function poseChase(
  view: RideView,
  timeS: number,
  rangeFactor: number,
  camera: PerspectiveCamera,
  keepClear: (position: Vector3) => void,
): void {
  const aimAt = (atS: number): void => {
    follow(view, atS, rangeFactor, camera);
    keepClear(camera.position);
    camera.lookAt(target);
  };
  const step = stepAt(view, timeS);
  const jump = recentJumpOf(view, step);
  if (jump !== null) {
    aimAt(jump * STEP_S - INSTANT_S);
    before.position.copy(camera.position);
    before.quaternion.copy(camera.quaternion);
    aimAt(jump * STEP_S + INSTANT_S);
    before.position.sub(camera.position);
    before.quaternion.multiply(turn.copy(camera.quaternion).invert());
  }
  aimAt(timeS);
  if (jump === null) return;
  const left = 1 - smoothstep((step - jump) / EASING_STEPS);
  camera.position.addScaledVector(before.position, left);
  camera.quaternion.premultiply(turn.identity().slerp(before.quaternion, left));
}
