// The shape of each style's nose, from the front of its car. Each stands high enough to be seen from the front row.
import type { Train } from '../../dynamics';
import type { CrossSection } from './Modeller';

/** Widths are shares of the car's, and tops are above its floor. */
// biome-ignore format: a nose reads best on one line
const TUB_NOSES: Record<Exclude<Train['carStyle'], 'floorless'>, CrossSection[]> = {
  sleek: [[0, 1, 0.14, 0.66], [0.55, 0.88, 0.14, 0.64], [1.25, 0.52, 0.15, 0.46], [1.85, 0.12, 0.2, 0.14]],
  open: [[0, 1, 0.14, 0.56], [0.5, 0.86, 0.14, 0.54], [1.2, 0.45, 0.15, 0.32], [1.7, 0.08, 0.2, 0.06]],
  rounded: [[0, 1, 0.14, 0.74], [0.45, 1, 0.12, 0.76], [0.9, 0.75, 0.18, 0.6], [1.15, 0.2, 0.36, 0.3]],
  classic: [[0, 1, 0.12, 0.74], [0.4, 1, 0.12, 0.76], [0.78, 0.95, 0.12, 0.7], [0.95, 0.8, 0.16, 0.4]],
};

/** Overhead, it is kept slim so that the track shows past it. */
const HANGING_NOSE: CrossSection[] = [
  [0, 0.3, -0.27, -0.1],
  [0.25, 0.27, -0.26, -0.1],
  [0.55, 0.17, -0.22, -0.1],
  [0.8, 0.04, -0.16, -0.12],
];

export function tubNose(style: keyof typeof TUB_NOSES, halfWidthM: number, floorM: number): CrossSection[] {
  return TUB_NOSES[style].map(([zM, share, bottomM, topM]) => [zM, share * halfWidthM, bottomM, floorM + topM]);
}

/** A pilot that runs ahead of seats with no floor. */
export function floorlessNose(heartlineM: number): CrossSection[] {
  if (heartlineM < 0) return HANGING_NOSE;
  const topM = Math.max(0.55, heartlineM - 0.75);
  return [
    [0, 0.5, 0.12, topM],
    [0.6, 0.62, 0.12, topM + 0.03],
    [1.45, 0.42, 0.13, 0.8 * topM],
    [2.2, 0.06, 0.17, 0.3],
  ];
}
