import { PerspectiveCamera } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import type { ReactNode } from 'react';
import type { RideView } from '../../shared/protocol';
import { toDegrees, toRadians } from '../../shared/units';
import { usePlayback } from './playback';
import { poseRider } from './riderPose';

const FIELD_OF_VIEW_DEG = { across: 108, maxUp: 75 };

export function RideCamera({ view }: { view: RideView }): ReactNode {
  const aspect = useThree(({ size }) => size.width / size.height);
  const upDeg = toDegrees(2 * Math.atan(Math.tan(toRadians(FIELD_OF_VIEW_DEG.across / 2)) / aspect));
  useFrame(({ camera }) => {
    const { timeS, seat } = usePlayback.getState();
    poseRider(view, timeS, seat, camera);
  }, -1);
  return <PerspectiveCamera makeDefault fov={Math.min(upDeg, FIELD_OF_VIEW_DEG.maxUp)} near={0.12} far={6000} />;
}
