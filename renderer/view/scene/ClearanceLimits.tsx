// The room that a ride needs, and the room that it is allowed.
import { type ReactNode, useMemo } from 'react';
import { BufferGeometry, DoubleSide, Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { evenSteps } from '../../../shared/core';
import { segmentsOf } from '../../../shared/geometry';
import { slab } from '../../../shared/mesh';
import type { Corner, Ground } from '../../../shared/site';
import { envelopeBoxes } from '../../../shared/structure';
import { useDisposed } from './graphics/useDisposed';
import { tubesAlong } from './Highlights';

const ENVELOPE = '#5dffb0';
const LIMIT = '#ff9d3c';
const BOUNDARY = '#ea5fb4';
const DASH_SHARE = 0.6;
const NEAR_CAP_M = 10;
const WALL = { heightM: 2, stepM: 6, maxSteps: 200 };

export function RidersEnvelope({ view: { bones, train } }: { view: RideView }): ReactNode {
  const geometry = useDisposed(() => {
    const outlines = envelopeBoxes(train).map(({ min, max }) => slab(min.x, min.y, max.x, max.y));
    return tubesAlong(bones, segmentsOf(bones), 0, outlines);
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

type Segment = [from: Vector3, to: Vector3];

const linksOf = (path: readonly Vector3[]): Segment[] => path.slice(1).map((to, index) => [path[index], to]);

interface BandProps {
  /** Their heights are ignored. */
  segments: readonly Segment[];
  ground: Ground;
  /** Its lower edge, above the ground. */
  footM: number;
  color: string;
  /** So that it is not taken for track, whatever colour that has. */
  isDashed?: boolean;
}

/** A see-through band that follows the ground, with a line along its foot that shows even from straight above. */
function Band({ segments, ground, footM, color, isDashed }: BandProps): ReactNode {
  const raised = ({ x, z }: Vector3, upM = 0): Vector3 => new Vector3(x, ground.heightAt(x, z) + footM + upM, z);
  const line = useDisposed(() => {
    const ends = segments.flatMap(([from, to]) => [from, from.clone().lerp(to, isDashed ? DASH_SHARE : 1)]);
    return new BufferGeometry().setFromPoints(ends.map((end) => raised(end)));
  }, [segments, ground, footM, isDashed]);
  const band = useDisposed(() => {
    const quads = segments.flatMap(([from, to]) => {
      const [fromTop, toTop] = [raised(from, WALL.heightM), raised(to, WALL.heightM)];
      return [fromTop, raised(from), toTop, toTop, raised(from), raised(to)];
    });
    return new BufferGeometry().setFromPoints(quads);
  }, [segments, ground, footM]);
  return (
    <>
      <lineSegments geometry={line} frustumCulled={false}>
        <lineBasicMaterial color={color} fog={false} />
      </lineSegments>
      <mesh geometry={band} frustumCulled={false}>
        <meshBasicMaterial color={color} side={DoubleSide} transparent opacity={0.4} depthWrite={false} fog={false} />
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
  const segments = useMemo(() => linksOf(walkRound(corners)), [corners]);
  return <Band segments={segments} ground={ground} footM={0.2} color={BOUNDARY} isDashed />;
}

/** It stands on the cap wherever the track comes near, so track that reaches it is too high. */
export function HeightCap({
  tracks,
  ground,
  capM,
  isWhole = false,
}: {
  tracks: readonly Vector3[][];
  ground: Ground;
  capM: number;
  /** Over all of the track, for a view in which it is shaped against the cap. */
  isWhole?: boolean;
}): ReactNode {
  const segments = useMemo(
    () => tracks.flatMap(linksOf).filter(([from]) => isWhole || ground.clearanceOf(from) > capM - NEAR_CAP_M),
    [tracks, ground, capM, isWhole],
  );
  return <Band segments={segments} ground={ground} footM={capM} color={LIMIT} />;
}
