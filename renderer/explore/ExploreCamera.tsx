import { PerspectiveCamera } from '@react-three/drei';
import { useFrame } from '@react-three/fiber';
import { type ReactNode, useEffect, useRef } from 'react';
import { type PerspectiveCamera as Camera, Vector3 } from 'three';
import { forwardOf, levelToward, type Pose } from '../../shared/explore/anchor';
import { turnOf } from '../../shared/explore/controls';
import type { Seat } from '../../shared/explore/snapshot';
import { lerp } from '../../shared/math/scalar';
import type { Ground } from '../../shared/park/ground';
import { STEP_S } from '../../shared/ride/clock';
import { CAMERA_ON_HEAD } from '../ride/riderPose';
import { liveClock } from '../scene/sceneClock';
import { useExplore } from './exploreStore';
import { look, turnHeadByKeys } from './heldControls';
import { drawn, poseBetween, timeline } from './timeline';

const FIELD_OF_VIEW_DEG = 68;
const MAX_FRAME_S = 0.25;
const ABOVE_GROUND_M = 0.7;
/** The driver's eyes, on the vehicle's axes, and how far behind them the chase camera is. */
const DRIVERS = {
  cart: { eyesM: new Vector3(0, 1.1, -0.2), behindM: 5.5 },
  boat: { eyesM: new Vector3(0, 2, -1.9), behindM: 8 },
};
const CHASE_DOWN_RAD = 0.2;

function headOf(seat: Seat, body: Pose, ground: Ground): Pose {
  if (seat === 'foot') return { position: body.position, orientation: body.orientation.multiply(turnOf(look)) };
  const { eyesM, behindM } = DRIVERS[seat];
  const position = eyesM.clone().applyQuaternion(body.orientation).add(body.position);
  if (useExplore.getState().isInSeat) return { position, orientation: body.orientation.multiply(turnOf(look)) };
  // From behind, the horizon stays level however the vehicle rocks.
  const orientation = levelToward(forwardOf(body)).multiply(turnOf({ ...look, upRad: look.upRad - CHASE_DOWN_RAD }));
  position.addScaledVector(forwardOf({ position, orientation }), -behindM);
  position.y = Math.max(position.y, ground.topAt(position.x, position.z) + ABOVE_GROUND_M);
  return { position, orientation };
}

/** It also sets the moment that the rest of the frame draws, and asks for the next frame. */
export function ExploreCamera({ ground }: { ground: Ground }): ReactNode {
  const camera = useRef<Camera>(null);
  useEffect(
    () => () => {
      liveClock.timeS = null;
    },
    [],
  );
  useFrame(({ invalidate }, elapsedS) => {
    invalidate();
    turnHeadByKeys(Math.min(elapsedS, MAX_FRAME_S));
    drawn.moment = timeline.momentAt(performance.now());
    if (!drawn.moment || !camera.current) return;
    const { from, to, share } = drawn.moment;
    liveClock.timeS = lerp(from.step, to.step, share) * STEP_S;
    const { position, orientation } = headOf(to.seat, poseBetween(from.self, to.self, share), ground);
    camera.current.position.copy(position);
    camera.current.quaternion.copy(orientation).multiply(CAMERA_ON_HEAD);
    camera.current.updateMatrixWorld();
  }, -1);
  return <PerspectiveCamera ref={camera} makeDefault fov={FIELD_OF_VIEW_DEG} near={0.15} far={12_000} />;
}
