// How hard a beam works under what it carries.
import { MATERIALS } from './materials';
import type { Profile } from './profiles';

/** The greatest size of each action. They are taken to come together, which errs on the heavy side. */
export interface Demand {
  thrustN: number;
  axialN: number;
  shearN: number;
  torqueNm: number;
  /** Upright and sideways, at each of three stations. */
  momentsNm: number[];
}

export interface Effort {
  stressPa: number;
  bucklingMargin: number;
  utilisation: number;
}

const leastInertiaM4 = ({ inertiaM4 }: Profile): number => Math.min(inertiaM4.upright, inertiaM4.sideways);

export const slendernessOf = (profile: Profile, bucklingLengthM: number): number =>
  bucklingLengthM / Math.sqrt(leastInertiaM4(profile) / profile.areaM2);

export function effortOf(profile: Profile, demand: Demand, bucklingLengthM: number): Effort {
  const { youngPa, allowableStressPa, allowableShearPa, bucklingFactor } = MATERIALS[profile.material];
  const { areaM2, modulusM3, isRound } = profile;
  let bendingPa = 0;
  for (let at = 0; at < demand.momentsNm.length; at += 2) {
    const upright = demand.momentsNm[at] / modulusM3.upright;
    const sideways = demand.momentsNm[at + 1] / modulusM3.sideways;
    bendingPa = Math.max(bendingPa, isRound ? Math.sqrt(upright * upright + sideways * sideways) : upright + sideways);
  }
  // Von Mises, at the outermost fibre.
  const normalPa = demand.axialN / areaM2 + bendingPa;
  const stressPa = Math.sqrt(normalPa ** 2 + 3 * (demand.torqueNm / profile.torsionModulusM3) ** 2);
  // Shear peaks at the middle fibre, at 1.5 times its mean in a solid bar and twice its mean in a tube.
  const shearPa = ((profile.material === 'timber' ? 1.5 : 2) * demand.shearN) / areaM2;
  const eulerN = (Math.PI ** 2 * youngPa * leastInertiaM4(profile)) / bucklingLengthM ** 2;
  const bucklingMargin = demand.thrustN > 0 ? eulerN / demand.thrustN : Infinity;
  // Rankine's sum, which also covers the columns between stout and slender that fail below both limits.
  const utilisation = stressPa / allowableStressPa + bucklingFactor / bucklingMargin;
  return { stressPa, bucklingMargin, utilisation: Math.max(utilisation, shearPa / allowableShearPa) };
}
