import { OrbitControls, OrthographicCamera, PerspectiveCamera } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import { type ComponentRef, type ReactNode, useCallback, useLayoutEffect, useRef } from 'react';
import { OrthographicCamera as FlatCamera, MOUSE } from 'three';
import { lerp } from '../../../shared/core';
import { usePlayback } from '../../state/playback/playback';
import { useRide } from '../../state/results/rideStore';
import { editorPose, MAX_DISTANCE_M, MIN_DISTANCE_M, useCamera } from '../viewport/cameraStore';
import { FIELD_OF_VIEW_DEG, HALF_HEIGHT_PER_M, type OrbitPose } from '../viewport/framing';
import { useFlying } from './useFlying';

/** An orthographic camera stands well back, so that nothing is behind it. Its zoom sets the scale. */
const STAND_OFF_M = 5000;
const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');
const GLIDE_S = 0.07;
const MAX_FRAME_S = 0.15;
const ARRIVED_SHARE = 0.003;

/** Moves the pose a share of the way to a goal, and returns whether it has arrived. */
function approach(goal: OrbitPose, share: number): boolean {
  const gapM = editorPose.target.distanceTo(goal.target) + Math.abs(editorPose.distanceM - goal.distanceM);
  const step = gapM * (1 - share) < ARRIVED_SHARE * goal.distanceM ? 1 : share;
  editorPose.target.lerp(goal.target, step);
  editorPose.toEye.copy(goal.toEye);
  editorPose.distanceM = lerp(editorPose.distanceM, goal.distanceM, step);
  return step === 1;
}

/** Keeps `editorPose` and the camera in step, whichever of them moves. */
function Controls(): ReactNode {
  const camera = useThree((state) => state.camera);
  const heightPx = useThree((state) => state.size.height);
  const invalidate = useThree((state) => state.invalidate);
  const isAxisView = useCamera((state) => state.viewName !== 'free');
  const controls = useRef<ComponentRef<typeof OrbitControls>>(null);
  const isFlat = camera instanceof FlatCamera;
  // An orthographic view shows as much as a perspective one would at the target.
  const zoomTimesDistance = heightPx / (2 * HALF_HEIGHT_PER_M);

  const applyPose = useCallback(() => {
    const { target, toEye, distanceM } = editorPose;
    camera.position.copy(target).addScaledVector(toEye, isFlat ? STAND_OFF_M : distanceM);
    camera.lookAt(target);
    if (isFlat) camera.zoom = zoomTimesDistance / distanceM;
    camera.updateProjectionMatrix();
    controls.current?.target.copy(target);
    invalidate();
  }, [camera, isFlat, zoomTimesDistance, invalidate]);

  const readPose = (): void => {
    if (!controls.current) return;
    const { target, toEye } = editorPose;
    toEye.subVectors(camera.position, target.copy(controls.current.target));
    editorPose.distanceM = isFlat ? zoomTimesDistance / camera.zoom : toEye.length();
    toEye.normalize();
  };

  useLayoutEffect(applyPose, [applyPose]);
  useFlying(!isFlat, applyPose);
  useFrame((_, elapsedS) => {
    const { goal } = useCamera.getState();
    if (!goal) return;
    const isInstant = goal.isInstant || REDUCED_MOTION.matches;
    const share = isInstant ? 1 : 1 - Math.exp(-Math.min(elapsedS, MAX_FRAME_S) / GLIDE_S);
    if (approach(goal.pose, share)) useCamera.setState({ goal: null });
    applyPose();
  }, -2);

  return (
    <OrbitControls
      ref={controls}
      enableDamping={false}
      zoomToCursor
      zoomSpeed={2}
      minDistance={MIN_DISTANCE_M}
      maxDistance={MAX_DISTANCE_M}
      minZoom={zoomTimesDistance / MAX_DISTANCE_M}
      maxZoom={zoomTimesDistance / MIN_DISTANCE_M}
      enableRotate={!isAxisView}
      mouseButtons={{
        LEFT: isAxisView ? MOUSE.PAN : MOUSE.ROTATE,
        MIDDLE: MOUSE.PAN,
        RIGHT: isFlat ? MOUSE.PAN : undefined,
      }}
      onStart={() => useCamera.setState({ goal: null })}
      onChange={readPose}
    />
  );
}

/** Ride and Explore have cameras of their own, so it is left out there. */
export function EditorCamera(): ReactNode {
  const isOrthographic = useCamera((state) => state.isOrthographic);
  const hasTrack = useRide((state) => state.view !== null);
  const isInPark = usePlayback(({ mode }) => mode === 'ride' || mode === 'explore') && hasTrack;
  if (isInPark) return null;
  return (
    <>
      {isOrthographic ? (
        <OrthographicCamera makeDefault near={1} far={3 * STAND_OFF_M} />
      ) : (
        <PerspectiveCamera makeDefault fov={FIELD_OF_VIEW_DEG} near={1} far={6 * STAND_OFF_M} />
      )}
      <Controls />
    </>
  );
}
