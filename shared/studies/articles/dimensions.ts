// An article's size and mass. On its own axes its width is along x, and a cylinder's axis along y.
import { Vector3 } from 'three';
import { ARTICLE_KINDS, type Article, type ArticleShape } from '../../design';

const M_PER_CM = 0.01;

export interface Dimensions {
  shape: ArticleShape;
  /** Of the box round it. */
  sizeM: Vector3;
  /** From its middle to its farthest point, or a little more. */
  radiusM: number;
  volumeM3: number;
  massKg: number;
}

/** The share of the box round it that each shape fills. */
const FULLNESS: Record<ArticleShape, number> = { box: 1, cylinder: Math.PI / 4, ball: Math.PI / 6 };

export function dimensionsOf({ kind, lengthCm, widthCm, thicknessCm, densityKgPerM3 }: Article): Dimensions {
  const { shape } = ARTICLE_KINDS[kind];
  const sizesCm = {
    box: [widthCm, thicknessCm, lengthCm],
    cylinder: [widthCm, lengthCm, widthCm],
    ball: [widthCm, widthCm, widthCm],
  };
  const sizeM = new Vector3().fromArray(sizesCm[shape]).multiplyScalar(M_PER_CM);
  const volumeM3 = FULLNESS[shape] * sizeM.x * sizeM.y * sizeM.z;
  const radiusM = (shape === 'ball' ? sizeM.x : sizeM.length()) / 2;
  return { shape, sizeM, radiusM, volumeM3, massKg: densityKgPerM3 * volumeM3 };
}

/** The area of its shadow along a unit vector on its own axes. */
export function shownAreaM2({ shape, sizeM }: Dimensions, { x, y, z }: Readonly<Vector3>): number {
  const discM2 = (Math.PI / 4) * sizeM.x ** 2;
  switch (shape) {
    case 'box':
      return Math.abs(x) * sizeM.y * sizeM.z + Math.abs(y) * sizeM.x * sizeM.z + Math.abs(z) * sizeM.x * sizeM.y;
    case 'cylinder':
      return Math.abs(y) * discM2 + Math.hypot(x, z) * sizeM.x * sizeM.y;
    case 'ball':
      return discM2;
  }
}

export const kineticEnergyJ = ({ massKg }: Dimensions, speedMps: number): number => (massKg * speedMps ** 2) / 2;
