// Asks which way is up, where a list of points makes a ride more than one way.
import { type ReactNode, useMemo } from 'react';
import { Box2, Box3, Vector2, Vector3 } from 'three';
import { type Answers, toWorldOf } from '../../../shared/formats';
import type { ImportPreview } from '../../../shared/host';
import { useUnits } from '../../state/units';
import { answer, useImport } from './importStore';
import { framesAlong, pathOf } from './TrackPreview';

/** How far depth shifts a point across and up, so that flat track is seen as flat rather than as a line. */
const OBLIQUE = { across: 0.35, up: 0.22 };
const POSTS = 24;

function UpAxisChoice({ upAxis, inFile }: { upAxis: Answers['upAxis']; inFile: Vector3[] }): ReactNode {
  const units = useUnits();
  const chosen = useImport(({ answers, preview }) => answers.upAxis ?? preview?.answers.upAxis);
  const toWorld = toWorldOf({ upAxis });
  const positions = inFile.map((position) => position.clone().applyMatrix4(toWorld));
  const box = new Box3().setFromPoints(positions);
  const size = box.getSize(new Vector3());
  const flat = ({ x, y, z }: Vector3): Vector2 => {
    const [along, depth] = size.x >= size.z ? [x, -z] : [z, x];
    return new Vector2(along + OBLIQUE.across * depth, -y - OBLIQUE.up * depth);
  };
  const line = positions.map(flat);
  const shadow = positions.map((position) => flat(position.clone().setY(box.min.y)));
  const posts = line.flatMap((top, at) => (at % Math.ceil(line.length / POSTS) === 0 ? [[top, shadow[at]]] : []));
  const { min, max } = new Box2().setFromPoints([...line, ...shadow]).expandByScalar(0.5);
  return (
    <button type="button" className="button" aria-pressed={upAxis === chosen} onClick={() => answer({ upAxis })}>
      <svg viewBox={`${min.x} ${min.y} ${max.x - min.x} ${max.y - min.y}`} aria-hidden="true">
        <path className="preview-posts" d={pathOf(...posts)} />
        <path className="preview-rails" d={pathOf(line)} />
      </svg>
      {upAxis.toUpperCase()} up, {units.format(size.y, 'm')} high
    </button>
  );
}

export function UpQuestion({ upAxes, bones, answers: { upAxis } }: ImportPreview): ReactNode {
  const inFile = useMemo(() => {
    const toFile = toWorldOf({ upAxis }).invert();
    return upAxes ? framesAlong(bones).map(({ position }) => position.applyMatrix4(toFile)) : [];
  }, [upAxes, bones, upAxis]);
  if (!upAxes) return null;
  return (
    <section aria-label="Which way is up?" className="import-up">
      <h3 className="caption">Which way is up?</h3>
      <div>
        {upAxes.map((axis) => (
          <UpAxisChoice key={axis} upAxis={axis} inFile={inFile} />
        ))}
      </div>
    </section>
  );
}
