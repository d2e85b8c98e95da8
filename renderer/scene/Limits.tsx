// The room that a ride needs, and the room that it is allowed.
import { type ReactNode, useMemo } from 'react';
import { BufferGeometry, DoubleSide, Vector3 } from 'three';
import type { Corner } from '../../shared/design/plot';
import { evenSteps } from '../../shared/math/scalar';
import { envelopeBoxes } from '../../shared/park/envelope';
import type { Ground } from '../../shared/park/ground';
import type { RideView } from '../../shared/protocol';
import { tubesAlong } from './Highlights';
import { slab } from './mesh/outlines';
import { useDisposed } from './useDisposed';

const ENVELOPE = '#5dffb0';
const LIMIT = '#ff9d3c';
const WALL = { heightM: 3, stepM: 6, maxSteps: 200 };

export function RidersEnvelope({ view: { bones, train } }: { view: RideView }): ReactNode {
  const geometry = useDisposed(() => {
    const outlines = envelopeBoxes(train).map(({ min, max }) => slab(min.x, min.y, max.x, max.y));
    return tubesAlong(bones, [{ startM: 0, endM: bones.lengthM }], 0, outlines);
  }, [bones, train]);
  return (
    <mesh geometry={geometry} frustumCulled={false}>
      <meshLambertMaterial
        color={ENVELOPE}
        emissive={ENVELOPE}
        emissiveIntensity={0.2}
        transparent
        opacity={0.38}
        depthWrite={false}
      />
    </mesh>
  );
}

interface BandProps {
  /** Places on the ground plan. */
  path: readonly Vector3[];
  ground: Ground;
  /** Its lower edge, above the ground. */
  footM: number;
}

/** A see-through band that follows the ground, with a line along its foot that shows even from straight above. */
function Band({ path, ground, footM }: BandProps): ReactNode {
  const foot = useMemo(
    () => path.map(({ x, z }) => new Vector3(x, ground.heightAt(x, z) + footM, z)),
    [path, ground, footM],
  );
  const line = useDisposed(
    () => new BufferGeometry().setFromPoints(foot.slice(1).flatMap((to, at) => [foot[at], to])),
    [foot],
  );
  const band = useDisposed(() => {
    const top = foot.map((point) => point.clone().setY(point.y + WALL.heightM));
    const quads = top
      .slice(1)
      .flatMap((_, at) => [top[at], foot[at], top[at + 1], top[at + 1], foot[at], foot[at + 1]]);
    return new BufferGeometry().setFromPoints(quads);
  }, [foot]);
  return (
    <>
      <lineSegments geometry={line} frustumCulled={false}>
        <lineBasicMaterial color={LIMIT} fog={false} />
      </lineSegments>
      <mesh geometry={band} frustumCulled={false}>
        <meshBasicMaterial color={LIMIT} side={DoubleSide} transparent opacity={0.4} depthWrite={false} fog={false} />
      </mesh>
    </>
  );
}

function walkRound(corners: readonly Corner[]): Vector3[] {
  const places = corners.map(([xM, zM]) => new Vector3(xM, 0, zM));
  return places.flatMap((from, index) => {
    const to = places[(index + 1) % places.length];
    const steps = Math.min(WALL.maxSteps, Math.ceil(from.distanceTo(to) / WALL.stepM) || 1);
    return evenSteps(1, steps).map((share) => new Vector3().lerpVectors(from, to, share));
  });
}

export function Boundary({ corners, ground }: { corners: readonly Corner[]; ground: Ground }): ReactNode {
  return <Band path={useMemo(() => walkRound(corners), [corners])} ground={ground} footM={0.2} />;
}

/** It stands on the cap, over the whole track, so track that reaches it is too high. */
export function HeightCap({
  track,
  ground,
  capM,
}: {
  track: readonly Vector3[];
  ground: Ground;
  capM: number;
}): ReactNode {
  return <Band path={track} ground={ground} footM={capM} />;
}
