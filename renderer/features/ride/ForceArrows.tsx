import { useFrame } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Color, type InstancedMesh, Object3D, Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { FORWARD, Frame, LEFT, UP } from '../../../shared/geometry';
import { SEAT_ORIENTATIONS } from '../../../shared/structure';
import { usePlayback } from '../../state/playback/playback';
import { sampleAt } from '../../state/results/sampling';
import { channelColour } from '../../view/channelColour';
import { chestAt } from '../../view/rideCameras/riderPose';

const ARROWS = [
  { channel: 'vertical', axis: UP },
  { channel: 'lateral', axis: LEFT },
  { channel: 'longitudinal', axis: FORWARD },
] as const;

/** In lengths of a 1 g arrow. */
const SHAPE = { shaftRadius: 0.055, headRadius: 0.16, headLength: 0.34, shaftRim: 0.025, headRim: 0.045 };
/** A larger dark copy is drawn first, so that an arrow shows against the sky and the track alike. */
const OUTLINE = new Color('#0e1116');
const INSTANCES = 2 * ARROWS.length;
/** A 1 g arrow's length as a share of the picture's height, so that it reads the same from any range. */
const SHARE_OF_PICTURE = 0.17;
/** A rider cannot see their own chest, so the arrows float ahead: this far off, and this far down the picture. */
const IN_VIEW = { aheadM: 1.5, downShare: 0.24 };

const chest = new Frame();
const direction = new Vector3();
const part = new Object3D();

/** Places a unit cylinder or cone along `direction`, between two distances from the chest, and its outline. */
function placePart(mesh: InstancedMesh, arrow: number, [fromM, toM]: number[], radiusM: number, rimM: number): void {
  part.position.copy(chest.position).addScaledVector(direction, (fromM + toM) / 2);
  part.quaternion.setFromUnitVectors(UP, direction);
  part.scale.set(radiusM + rimM, toM - fromM + 2 * rimM, radiusM + rimM);
  part.updateMatrix();
  mesh.setMatrixAt(arrow, part.matrix);
  part.scale.set(radiusM, toM - fromM, radiusM);
  part.updateMatrix();
  mesh.setMatrixAt(ARROWS.length + arrow, part.matrix);
  mesh.instanceMatrix.needsUpdate = true;
}

/** The push of the seat on the rider, along each of the rider's axes. Two draw calls, over everything else. */
export function ForceArrows({ view, isOnTrain }: { view: RideView; isOnTrain: boolean }): ReactNode {
  const shafts = useRef<InstancedMesh>(null);
  const heads = useRef<InstancedMesh>(null);
  useLayoutEffect(() => {
    for (const mesh of [shafts.current, heads.current]) {
      for (const [arrow, { channel }] of ARROWS.entries()) {
        mesh?.setColorAt(arrow, OUTLINE);
        mesh?.setColorAt(ARROWS.length + arrow, new Color(channelColour(channel)));
      }
    }
  }, []);

  useFrame(({ camera }) => {
    if (!shafts.current || !heads.current) return;
    const { timeS, seat } = usePlayback.getState();
    const pictureHeightPerM = 2 / camera.projectionMatrix.elements[5];
    chestAt(view, timeS, seat, chest).orientation.multiply(SEAT_ORIENTATIONS[view.train.seating]);
    if (isOnTrain) {
      chest.position.set(0, -IN_VIEW.downShare * pictureHeightPerM, -1).multiplyScalar(IN_VIEW.aheadM);
      camera.localToWorld(chest.position);
    }
    const metresPerG = SHARE_OF_PICTURE * pictureHeightPerM * camera.position.distanceTo(chest.position);
    for (const [index, { channel, axis }] of ARROWS.entries()) {
      const forceG = sampleAt(view.channels[channel], timeS);
      chest.axis(axis, direction).multiplyScalar(forceG < 0 ? -1 : 1);
      const lengthM = Math.abs(forceG) * metresPerG;
      // A short arrow shrinks as a whole, so that its head is never more than half of it.
      const scaleM = Math.min(metresPerG, lengthM / (2 * SHAPE.headLength));
      const neckM = lengthM - SHAPE.headLength * scaleM;
      placePart(shafts.current, index, [0, neckM], SHAPE.shaftRadius * scaleM, SHAPE.shaftRim * scaleM);
      placePart(heads.current, index, [neckM, lengthM], SHAPE.headRadius * scaleM, SHAPE.headRim * scaleM);
    }
  });

  const material = <meshBasicMaterial transparent depthTest={false} fog={false} toneMapped={false} />;
  return (
    <>
      <instancedMesh ref={shafts} args={[undefined, undefined, INSTANCES]} frustumCulled={false} renderOrder={100}>
        <cylinderGeometry args={[1, 1, 1, 12]} />
        {material}
      </instancedMesh>
      <instancedMesh ref={heads} args={[undefined, undefined, INSTANCES]} frustumCulled={false} renderOrder={101}>
        <coneGeometry args={[1, 1, 16]} />
        {material}
      </instancedMesh>
    </>
  );
}
