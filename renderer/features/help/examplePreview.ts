// What the welcome screen shows of an example. Riding them all would hold up the first edit for seconds, so these are
// kept in `assets/previews.json`. `npx vitest run tests/renderer/previews -u` writes that afresh.
import { evenSteps, extremesOf, roundTo } from '../../../shared/core';
import { type Bones, Frame, frameAt } from '../../../shared/geometry';
import { overviewDirection, viewAxes } from '../../view/viewport/framing';

const SAMPLES = 240;
const SAMPLES_PER_SUPPORT = 3;

/** The outline is from the overview's angle, as SVG. */
export interface ExamplePreview {
  lengthM: number;
  maxSpeedMps: number;
  viewBox: string;
  shadow: string;
  supports: string;
  track: string;
}

export function previewOf(bones: Bones, maxSpeedMps: number): ExamplePreview {
  const points = evenSteps(bones.lengthM, SAMPLES).map((distanceM) => frameAt(bones, distanceM, new Frame()).position);
  const { right, up } = viewAxes(overviewDirection(points));
  const flat = points.map((point) => ({
    x: roundTo(point.dot(right), 1),
    y: roundTo(-point.dot(up), 1),
    groundY: roundTo(-point.dot(up) + point.y * up.y, 1),
  }));
  const across = extremesOf(flat.map(({ x }) => x));
  const down = extremesOf(flat.flatMap(({ y, groundY }) => [y, groundY]));
  const supports = flat.filter((_, index) => index % SAMPLES_PER_SUPPORT === 0);
  return {
    lengthM: roundTo(bones.lengthM, 1),
    maxSpeedMps: roundTo(maxSpeedMps, 2),
    viewBox: [across.min, down.min, across.max - across.min, down.max - down.min].map(Math.round).join(' '),
    shadow: `M${flat.map(({ x, groundY }) => `${x},${groundY}`).join('L')}`,
    supports: supports.map(({ x, y, groundY }) => `M${x},${y}V${groundY}`).join(''),
    track: `M${flat.map(({ x, y }) => `${x},${y}`).join('L')}`,
  };
}
