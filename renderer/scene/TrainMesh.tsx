import { useFrame } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { InstancedMesh, Matrix4, Vector3 } from 'three';
import type { RideView } from '../../shared/protocol';
import { frameAt } from '../../shared/track/bones';
import { Frame } from '../../shared/track/frame';
import { sampleAt, usePlayback } from '../ride/playback';
import { carGeometry } from './carGeometry';
import { VERTEX_COLOURED } from './materials';
import { useDisposed } from './useDisposed';

const FULL_SIZE = new Vector3(1, 1, 1);
const frame = new Frame();
const matrix = new Matrix4();

export function TrainMesh({ view }: { view: RideView }): ReactNode {
  const { train, bones, frontM } = view;
  // Every result carries a fresh copy of the train, so it is compared by value.
  const geometry = useDisposed(() => carGeometry(train), [JSON.stringify(train)]);
  const cars = useDisposed(() => new InstancedMesh(geometry, VERTEX_COLOURED, train.cars), [geometry]);
  useFrame(() => {
    const distanceM = sampleAt(frontM, usePlayback.getState().timeS);
    for (let car = 0; car < cars.count; car++) {
      frameAt(bones, distanceM - car * train.carLengthM, frame);
      cars.setMatrixAt(car, matrix.compose(frame.position, frame.orientation, FULL_SIZE));
    }
    cars.instanceMatrix.needsUpdate = true;
  });
  return <primitive key={cars.uuid} object={cars} frustumCulled={false} />;
}
