import type { ReactNode } from 'react';
import type { Picture } from '../../../shared/tools';

type Point = [number, number];

const WIDTH = 72;
const HEIGHT = 40;
const MARGIN = 3;

/** Scales the unit square so that the picture, which is usually wide, fills the tile. */
function placer({ left, right, shadow }: Picture): (point: Point) => string {
  const points = [...left, ...right, ...shadow];
  const reach = (axis: 0 | 1): number => Math.max(...points.map((point) => Math.abs(point[axis] - 0.5)));
  const scale = Math.min((WIDTH / 2 - MARGIN) / reach(0), (HEIGHT / 2 - MARGIN) / reach(1));
  return ([x, y]) => `${(WIDTH / 2 + (x - 0.5) * scale).toFixed(1)},${(HEIGHT / 2 + (y - 0.5) * scale).toFixed(1)}`;
}

interface Props {
  picture?: Picture;
  colour: string;
  isReversed?: boolean;
}

export function PiecePicture({ picture, colour, isReversed }: Props): ReactNode {
  const place = picture && placer(picture);
  const line = (points: Point[]): string => `M${points.map((point) => place?.(point)).join('L')}`;
  const broken = (points: Point[]): string =>
    (picture?.starts ?? []).map((start, index, starts) => line(points.slice(start, starts[index + 1]))).join('');
  return (
    <svg className="piece-picture" data-is-reversed={isReversed} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {picture && (
        <>
          <path className="piece-shadow" d={broken(picture.shadow)} />
          <path
            className="piece-ties"
            stroke={colour}
            d={picture.left.map((point, index) => line([point, picture.right[index]])).join('')}
          />
          <path className="piece-rails" stroke={colour} d={broken(picture.left) + broken(picture.right)} />
        </>
      )}
    </svg>
  );
}
