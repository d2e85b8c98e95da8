// With the right button down, the pointer looks around and WASD, Q and E fly.
import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { Spherical, Vector3 } from 'three';
import { UP } from '../../../shared/geometry';
import { editorPose, useCamera } from '../viewport/cameraStore';
import { viewAxes } from '../viewport/framing';

const RIGHT_BUTTON = 2;
const LOOK_RAD_PER_PX = 0.004;
const SPEED_MPS = 45;
const SPRINT_FACTOR = 3;
const MAX_FRAME_S = 0.2;

/** Turns the view about the eye, where orbiting turns it about the target. */
function look({ movementX, movementY }: PointerEvent): void {
  const { target, toEye, distanceM } = editorPose;
  const angles = new Spherical().setFromVector3(toEye);
  angles.theta -= movementX * LOOK_RAD_PER_PX;
  angles.phi -= movementY * LOOK_RAD_PER_PX;
  target.addScaledVector(toEye, distanceM);
  target.addScaledVector(toEye.setFromSpherical(angles.makeSafe()), -distanceM);
}

function travelOf(held: Set<string>): Vector3 {
  const axis = (positive: string, negative: string): number => Number(held.has(positive)) - Number(held.has(negative));
  const { toEye } = editorPose;
  return new Vector3()
    .addScaledVector(toEye, axis('KeyS', 'KeyW'))
    .addScaledVector(viewAxes(toEye).right, axis('KeyD', 'KeyA'))
    .addScaledVector(UP, axis('KeyE', 'KeyQ'))
    .multiplyScalar(held.has('ShiftLeft') || held.has('ShiftRight') ? SPRINT_FACTOR : 1);
}

/** Changes `editorPose`, and calls `applyPose` when it has. */
export function useFlying(isAllowed: boolean, applyPose: () => void): void {
  const canvas = useThree((state) => state.gl.domElement);
  const invalidate = useThree((state) => state.invalidate);
  const held = useRef(new Set<string>());

  useEffect(() => {
    if (!isAllowed) return;
    const listening = new AbortController();
    const isFlying = (): boolean => useCamera.getState().isFlying;
    const land = (): void => {
      held.current.clear();
      if (isFlying()) useCamera.setState({ isFlying: false });
    };
    const onPress = ({ button }: PointerEvent): void => {
      if (button === RIGHT_BUTTON) useCamera.setState({ isFlying: true, goal: null });
    };
    const onMove = (event: PointerEvent): void => {
      if (!isFlying()) return;
      look(event);
      applyPose();
    };
    const onKeyDown = ({ code }: KeyboardEvent): void => {
      if (!isFlying()) return;
      held.current.add(code);
      invalidate();
    };
    canvas.addEventListener('pointerdown', onPress, listening);
    window.addEventListener('pointermove', onMove, listening);
    window.addEventListener('pointerup', land, listening);
    window.addEventListener('blur', land, listening);
    window.addEventListener('keydown', onKeyDown, listening);
    window.addEventListener('keyup', ({ code }) => held.current.delete(code), listening);
    return () => {
      listening.abort();
      land();
    };
  }, [isAllowed, applyPose, canvas, invalidate]);

  useFrame((_, elapsedS) => {
    if (held.current.size === 0) return;
    editorPose.target.addScaledVector(travelOf(held.current), SPEED_MPS * Math.min(elapsedS, MAX_FRAME_S));
    applyPose();
  }, -2);
}
