// Keep-out areas, which are hatched while the design is edited, and paths as the plan shows them.
import { extent, pairs, range } from 'd3-array';
import type { ReactNode } from 'react';
import { BufferGeometry, DoubleSide, Vector3 } from 'three';
import { evenSteps } from '../../../shared/core';
import type { Corner, Ground, KeepOut } from '../../../shared/site';
import { useDisposed } from './graphics/useDisposed';

const COLOURS = { area: '#f0503c', paving: '#9c9082' };
const HATCH = { spacingM: 3, mostLines: 60 };
const DRAPE = { stepM: 3, mostSteps: 40, aboveM: 0.15 };
/** Just over the site plan's sheet, which a view from straight above cannot tell, so that all track shows over it. */
const PAVING_AT_M = -999;
const DISC_SIDES = 16;

type Stroke = [from: Corner, to: Corner];

/** Its sides, and lines of x + z = c from each side that they enter by to the next that they leave by. */
function hatchingOf(corners: readonly Corner[]): Stroke[] {
  const sides = pairs([...corners, corners[0]]);
  const levelOf = ([xM, zM]: Corner): number => xM + zM;
  const [least = 0, most = 0] = extent(corners, levelOf);
  const step = Math.max(Math.SQRT2 * HATCH.spacingM, (most - least) / HATCH.mostLines);
  const hatches = range(least + step / 2, most, step).flatMap((level) => {
    const crossings = sides
      .filter(([from, to]) => levelOf(from) > level !== levelOf(to) > level)
      .map(([from, to]) => from[0] + ((to[0] - from[0]) * (level - levelOf(from))) / (levelOf(to) - levelOf(from)))
      .sort((a, b) => a - b)
      .map((xM): Corner => [xM, level - xM]);
    return pairs(crossings).filter((_, index) => index % 2 === 0);
  });
  return [...sides, ...hatches];
}

/** The two ends of each short piece. */
function draped([from, to]: Stroke, ground: Ground): Vector3[] {
  const [start, end] = [from, to].map(([xM, zM]) => new Vector3(xM, 0, zM));
  const steps = ground.isFlat ? 1 : Math.min(DRAPE.mostSteps, Math.ceil(start.distanceTo(end) / DRAPE.stepM) || 1);
  const places = evenSteps(1, steps).map((share) => start.clone().lerp(end, share));
  return pairs(places.map((place) => place.setY(ground.topAt(place.x, place.z) + DRAPE.aboveM))).flat();
}

/** Triangles: a strip along each side, and a disc at each corner. */
function pavingOf(corners: readonly Corner[], widthM: number): Vector3[] {
  const places = corners.map(([xM, zM]) => new Vector3(xM, PAVING_AT_M, zM));
  const strips = pairs(places).flatMap(([from, to]) => {
    const aside = new Vector3(to.z - from.z, 0, from.x - to.x).setLength(widthM / 2);
    const [a, b, c, d] = [from, to].flatMap((end) => [end.clone().add(aside), end.clone().sub(aside)]);
    return [a, b, c, c, b, d];
  });
  const rim = evenSteps(2 * Math.PI, DISC_SIDES).map((rad) =>
    new Vector3().setFromCylindricalCoords(widthM / 2, rad, 0),
  );
  const discs = places.flatMap((middle) =>
    pairs(rim).flatMap((side) => [middle, ...side.map((out) => middle.clone().add(out))]),
  );
  return [...strips, ...discs];
}

interface Props {
  keepOuts: readonly KeepOut[];
  ground: Ground;
  /** In any other view, paths are painted on the land. */
  isPlan: boolean;
  isEditing: boolean;
}

export function KeepOuts({ keepOuts, ground, isPlan, isEditing }: Props): ReactNode {
  const hatching = useDisposed(() => {
    const strokes = keepOuts.flatMap(({ kind, cornersM }) => (kind === 'area' ? hatchingOf(cornersM) : []));
    return new BufferGeometry().setFromPoints(strokes.flatMap((stroke) => draped(stroke, ground)));
  }, [keepOuts, ground]);
  const paving = useDisposed(() => {
    const corners = keepOuts.flatMap((each) => (each.kind === 'path' ? pavingOf(each.cornersM, each.widthM) : []));
    return new BufferGeometry().setFromPoints(corners);
  }, [keepOuts]);
  return (
    <>
      <lineSegments geometry={hatching} frustumCulled={false} visible={isEditing}>
        <lineBasicMaterial color={COLOURS.area} fog={false} toneMapped={false} />
      </lineSegments>
      <mesh geometry={paving} frustumCulled={false} visible={isPlan}>
        <meshBasicMaterial color={COLOURS.paving} side={DoubleSide} fog={false} toneMapped={false} />
      </mesh>
    </>
  );
}
