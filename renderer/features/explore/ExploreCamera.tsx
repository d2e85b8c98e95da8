import { PerspectiveCamera } from '@react-three/drei';
import { useFrame } from '@react-three/fiber';
import { type ReactNode, useEffect, useRef } from 'react';
import type { PerspectiveCamera as Camera } from 'three';
import { lerp } from '../../../shared/core';
import { STEP_S } from '../../../shared/dynamics';
import type { Ground } from '../../../shared/site';
import type { Pose, TravelMode } from '../../../shared/studies';
import { chasePoseOf, driverEyesOf, turnOf } from '../../../shared/studies';
import { CAMERA_ON_HEAD } from '../../view/rideCameras/riderPose';
import { liveClock } from '../../view/sceneClock';
import { useExplore } from './exploreStore';
import { look, turnHeadByKeys } from './heldControls';
import { drawn, poseBetween, snapshotBuffer } from './snapshots';

const FIELD_OF_VIEW_DEG = 68;
const MAX_FRAME_S = 0.25;
const ABOVE_GROUND_M = 0.7;

function headOf(seat: TravelMode, body: Pose, ground: Ground, chaseM: number | undefined): Pose {
  if (seat === 'foot') return { position: body.position, orientation: body.orientation.multiply(turnOf(look)) };
  if (useExplore.getState().isInSeat) {
    return { position: driverEyesOf(seat, body), orientation: body.orientation.multiply(turnOf(look)) };
  }
  const { position, orientation } = chasePoseOf(seat, body, look, chaseM);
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
    drawn.pair = snapshotBuffer.pairAt(performance.now());
    if (!drawn.pair || !camera.current) return;
    const { from, to, share } = drawn.pair;
    liveClock.timeS = lerp(from.step, to.step, share) * STEP_S;
    const chaseM = to.chaseM && lerp(from.chaseM ?? to.chaseM, to.chaseM, share);
    const { position, orientation } = headOf(to.seat, poseBetween(from.self, to.self, share), ground, chaseM);
    camera.current.position.copy(position);
    camera.current.quaternion.copy(orientation).multiply(CAMERA_ON_HEAD);
    camera.current.updateMatrixWorld();
  }, -1);
  return <PerspectiveCamera ref={camera} makeDefault fov={FIELD_OF_VIEW_DEG} near={0.15} far={12_000} />;
}
