// The dimensions of the tubes and timbers that supports are made of.
import { type SizeName, TIMBER_SIZES, TUBE_SIZES } from '../../design';

export type Material = 'steel' | 'timber';

export interface Size {
  name: SizeName;
  material: Material;
  /** A timber's depth lies in the vertical plane through it. Both are a tube's diameter. */
  widthM: number;
  depthM: number;
  /** Of a tube. */
  wallM?: number;
  areaM2: number;
  /** Of the least circle round it. */
  radiusM: number;
}

const INCH_M = 0.0254;

function tube(name: SizeName): Size {
  const [widthM, wallM] = name.split('x').map((mm) => Number(mm) / 1000);
  const areaM2 = Math.PI * (widthM - wallM) * wallM;
  return { name, material: 'steel', widthM, depthM: widthM, wallM, areaM2, radiusM: widthM / 2 };
}

/** Planing takes half an inch off a side, and three quarters off the wide side of a plank. */
function timber(name: SizeName): Size {
  const [thick, wide] = name.split('x').map(Number);
  const [widthM, depthM] = [thick - 0.5, wide - (thick < 5 && wide > 6 ? 0.75 : 0.5)].map((inches) => inches * INCH_M);
  return { name, material: 'timber', widthM, depthM, areaM2: widthM * depthM, radiusM: Math.hypot(widthM, depthM) / 2 };
}

const lightestFirst = (sizes: Size[]): Size[] => sizes.sort((a, b) => a.areaM2 - b.areaM2);

/** The lightest first. */
export const SIZES_OF: Record<Material, readonly Size[]> = {
  steel: lightestFirst(TUBE_SIZES.map(tube)),
  timber: lightestFirst(TIMBER_SIZES.map(timber)),
};

export const SIZES = Object.fromEntries(
  Object.values(SIZES_OF).flatMap((sizes) => sizes.map((size) => [size.name, size])),
) as Record<SizeName, Size>;

/** The lightest that is at least so stout, or else the stoutest. */
export const sizeNear = (material: Material, radiusM: number): Size =>
  SIZES_OF[material].find((size) => size.radiusM >= radiusM) ??
  SIZES_OF[material].reduce((stoutest, size) => (size.radiusM > stoutest.radiusM ? size : stoutest));
