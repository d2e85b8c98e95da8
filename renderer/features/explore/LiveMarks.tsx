// Things that are too small or thin to see as they are: the tether, and thrown articles.
import { useFrame } from '@react-three/fiber';
import { type ReactNode, useRef } from 'react';
import { type InstancedMesh, Matrix4, type Mesh, Vector3 } from 'three';
import { articleSettingsOf } from '../../../shared/design';
import { UP } from '../../../shared/geometry';
import { dimensionsOf, MAX_THROWN } from '../../../shared/studies';
import { useDocument } from '../../state/document/documentStore';
import { drawn, poseBetween } from './snapshots';

const MARK_COLOUR = '#ffd23f';
/** A mark is at least this many radians across, however far away it is. */
const LEAST_RAD = { line: 0.004, knot: 0.014, article: 0.012 };
const LINE_M = 0.02;

const matrix = new Matrix4();

export function Tether(): ReactNode {
  const line = useRef<Mesh>(null);
  const knots = useRef<InstancedMesh>(null);
  useFrame(({ camera }) => {
    if (!line.current || !knots.current) return;
    const { pair } = drawn;
    const ends = (pair?.to.tether ?? []).map((end, index) =>
      new Vector3(...(pair?.from.tether[index] ?? end)).lerp(new Vector3(...end), pair?.share ?? 1),
    );
    const awayM = ends.map((end) => end.distanceTo(camera.position));
    for (const [index, end] of ends.entries()) {
      const sizeM = LEAST_RAD.knot * awayM[index];
      knots.current.setMatrixAt(index, matrix.makeScale(sizeM, sizeM, sizeM).setPosition(end));
    }
    knots.current.count = ends.length;
    knots.current.instanceMatrix.needsUpdate = true;
    line.current.visible = ends.length === 2;
    if (ends.length < 2) return;
    const along = new Vector3().subVectors(ends[1], ends[0]);
    const widthM = Math.max(LINE_M, LEAST_RAD.line * Math.min(...awayM));
    line.current.position.lerpVectors(ends[0], ends[1], 0.5);
    line.current.scale.set(widthM, along.length(), widthM);
    line.current.quaternion.setFromUnitVectors(UP, along.normalize());
  });
  return (
    <>
      <mesh ref={line} visible={false}>
        <cylinderGeometry args={[0.5, 0.5, 1, 6]} />
        <meshBasicMaterial color={MARK_COLOUR} />
      </mesh>
      <instancedMesh ref={knots} args={[undefined, undefined, 2]} frustumCulled={false}>
        <sphereGeometry args={[0.5, 10, 6]} />
        <meshBasicMaterial color={MARK_COLOUR} />
      </instancedMesh>
    </>
  );
}

export function ThrownArticles(): ReactNode {
  const mesh = useRef<InstancedMesh>(null);
  const { shape, sizeM } = dimensionsOf(useDocument(({ history }) => articleSettingsOf(history.present)));
  useFrame(({ camera }) => {
    const { pair } = drawn;
    if (!mesh.current) return;
    mesh.current.count = pair?.to.articles.length ?? 0;
    if (!pair) return;
    for (const [index, to] of pair.to.articles.entries()) {
      const from = pair.from.articles.find(({ serial }) => serial === to.serial) ?? to;
      const { position, orientation } = poseBetween(from, to, pair.share);
      const swelling = Math.max(
        1,
        (LEAST_RAD.article * position.distanceTo(camera.position)) / Math.min(sizeM.x, sizeM.z),
      );
      mesh.current.setMatrixAt(index, matrix.compose(position, orientation, sizeM.clone().multiplyScalar(swelling)));
    }
    mesh.current.instanceMatrix.needsUpdate = true;
  });
  return (
    <instancedMesh key={shape} ref={mesh} args={[undefined, undefined, MAX_THROWN]} frustumCulled={false} castShadow>
      {shape === 'box' && <boxGeometry />}
      {shape === 'cylinder' && <cylinderGeometry args={[0.5, 0.5, 1, 12]} />}
      {shape === 'ball' && <sphereGeometry args={[0.5, 12, 8]} />}
      <meshLambertMaterial color="#ff3d7f" emissive="#661030" />
    </instancedMesh>
  );
}
