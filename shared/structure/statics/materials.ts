// docs/structure.md gives the source of each figure.
import type { Material } from '../supports/sizes';

export interface MaterialProperties {
  densityKgPerM3: number;
  youngPa: number;
  shearModulusPa: number;
  allowableStressPa: number;
  allowableShearPa: number;
  /** Euler's load over the allowable one. */
  bucklingFactor: number;
}

export const MATERIALS: Record<Material, MaterialProperties> = {
  steel: {
    densityKgPerM3: 7850,
    youngPa: 210e9,
    shearModulusPa: 210e9 / 2.6,
    allowableStressPa: 140e6,
    allowableShearPa: 90e6,
    bucklingFactor: 2.5,
  },
  timber: {
    densityKgPerM3: 600,
    youngPa: 11e9,
    shearModulusPa: 11e9 / 16,
    allowableStressPa: 14e6,
    allowableShearPa: 1.8e6,
    bucklingFactor: 2.75,
  },
};
