// The cross-sections of beams. They are called profiles here, since a section is a piece of track.
import type { SizeName } from '../../design';
import { type Material, SIZES, type Size } from '../supports/sizes';
import { MATERIALS } from './materials';

/** For bending in the plane of the beam's depth, and in that of its width. */
interface BothWays {
  upright: number;
  sideways: number;
}

export interface Profile {
  name: string;
  material: Material;
  areaM2: number;
  inertiaM4: BothWays;
  torsionM4: number;
  /** A moment over one of these is the greatest stress that it causes. */
  modulusM3: BothWays;
  torsionModulusM3: number;
  /** Its two bending moments add as vectors. At a corner of any other, their stresses add. */
  isRound: boolean;
  /** With whatever is fixed to it. */
  massKgPerM: number;
  /** Its breadth in the wind, times its drag coefficient. */
  dragWidthM: number;
}

export type Geometry = Omit<Profile, 'name' | 'material' | 'massKgPerM' | 'dragWidthM'>;

export const DRAG_COEFFICIENTS = { round: 0.7, flat: 1.6 };

export function tubeOf(diameterM: number, wallM: number): Geometry {
  const inertiaM4 = (Math.PI * (diameterM ** 4 - (diameterM - 2 * wallM) ** 4)) / 64;
  const modulusM3 = inertiaM4 / (diameterM / 2);
  return {
    areaM2: Math.PI * (diameterM - wallM) * wallM,
    inertiaM4: { upright: inertiaM4, sideways: inertiaM4 },
    torsionM4: 2 * inertiaM4,
    modulusM3: { upright: modulusM3, sideways: modulusM3 },
    torsionModulusM3: 2 * modulusM3,
    isRound: true,
  };
}

/** Torsion is by Roark's approximations, for sides a ≥ b. */
export function rectangleOf(widthM: number, depthM: number): Geometry {
  const [a, b, areaM2] = [Math.max(widthM, depthM), Math.min(widthM, depthM), widthM * depthM];
  return {
    areaM2,
    inertiaM4: { upright: (areaM2 * depthM ** 2) / 12, sideways: (areaM2 * widthM ** 2) / 12 },
    torsionM4: a * b ** 3 * (1 / 3 - 0.21 * (b / a) * (1 - (b / a) ** 4 / 12)),
    modulusM3: { upright: (areaM2 * depthM) / 6, sideways: (areaM2 * widthM) / 6 },
    torsionModulusM3: areaM2 ** 2 / (3 * a + 1.8 * b),
    isRound: false,
  };
}

/** Bredt: a thin wall t round an area A has J = 4A²·t/s over its length s, and a torque T shears it by T/(2A·t). */
export function boxOf(widthM: number, depthM: number, wallM: number): Geometry {
  const [outer, inner] = [rectangleOf(widthM, depthM), rectangleOf(widthM - 2 * wallM, depthM - 2 * wallM)];
  const upright = outer.inertiaM4.upright - inner.inertiaM4.upright;
  const sideways = outer.inertiaM4.sideways - inner.inertiaM4.sideways;
  const enclosedM2 = (widthM - wallM) * (depthM - wallM);
  return {
    areaM2: outer.areaM2 - inner.areaM2,
    inertiaM4: { upright, sideways },
    torsionM4: (4 * enclosedM2 ** 2 * wallM) / (2 * (widthM + depthM - 2 * wallM)),
    modulusM3: { upright: upright / (depthM / 2), sideways: sideways / (widthM / 2) },
    torsionModulusM3: 2 * enclosedM2 * wallM,
    isRound: false,
  };
}

function profileOf({ name, material, widthM, depthM, wallM, areaM2 }: Size): Profile {
  return {
    name,
    material,
    ...(wallM ? tubeOf(widthM, wallM) : rectangleOf(widthM, depthM)),
    massKgPerM: areaM2 * MATERIALS[material].densityKgPerM3,
    dragWidthM: (DRAG_COEFFICIENTS[wallM ? 'round' : 'flat'] * (widthM + depthM)) / 2,
  };
}

export const PROFILES = Object.fromEntries(Object.values(SIZES).map((size) => [size.name, profileOf(size)])) as Record<
  SizeName,
  Profile
>;
