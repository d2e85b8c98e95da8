import type { ReactNode } from 'react';
import { evenSteps, extremesOf } from '../../shared/math/scalar';
import { type Bones, frameAt } from '../../shared/track/bones';
import { Frame } from '../../shared/track/frame';
import { overviewDirection, viewAxes } from '../viewport/framing';

const SAMPLES = 360;
const SAMPLES_PER_SUPPORT = 4;

/** A coaster's outline from the overview's angle. */
export function Thumbnail({ bones }: { bones: Bones }): ReactNode {
  const points = evenSteps(bones.lengthM, SAMPLES).map((distanceM) => frameAt(bones, distanceM, new Frame()).position);
  const { right, up } = viewAxes(overviewDirection(points));
  const flat = points.map((point) => ({
    x: point.dot(right),
    y: -point.dot(up),
    groundY: -point.dot(up) + point.y * up.y,
  }));
  const across = extremesOf(flat.map(({ x }) => x));
  const down = extremesOf(flat.flatMap(({ y, groundY }) => [y, groundY]));
  const supports = flat.filter((_, index) => index % SAMPLES_PER_SUPPORT === 0);
  return (
    <svg viewBox={`${across.min} ${down.min} ${across.max - across.min} ${down.max - down.min}`} aria-hidden="true">
      <path className="thumbnail-shadow" d={`M${flat.map(({ x, groundY }) => `${x},${groundY}`).join('L')}`} />
      <path className="thumbnail-supports" d={supports.map(({ x, y, groundY }) => `M${x},${y}V${groundY}`).join('')} />
      <path className="thumbnail-track" d={`M${flat.map(({ x, y }) => `${x},${y}`).join('L')}`} />
    </svg>
  );
}
