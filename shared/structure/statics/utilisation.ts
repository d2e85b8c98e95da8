// How hard a beam works under what it carries.
import { MATERIALS } from './materials';
import type { Profile } from './profiles';

/** The greatest size of each action. They are taken to come together, which errs on the heavy side. */
export interface Demand {
  thrustN: number;
  axialN: number;
  shearN: number;
  torqueNm: number;
  /** Upright and sideways, at each of three stations, without the wind. */
  momentsNm: number[];
  /** The same with their signs, for two winds at right angles. */
  windMomentsNm: [number[], number[]];
}

export interface Effort {
  stressPa: number;
  bucklingMargin: number;
  utilisation: number;
}

const leastInertiaM4 = ({ inertiaM4 }: Profile): number => Math.min(inertiaM4.upright, inertiaM4.sideways);

export const slendernessOf = (profile: Profile, bucklingLengthM: number): number =>
  bucklingLengthM / Math.sqrt(leastInertiaM4(profile) / profile.areaM2);

/**
 * Two winds at right angles cause the vectors a and b, so one at θ causes a·cos θ + b·sin θ. That traces an ellipse.
 * This is its longest radius, from a·a, b·b and a·b.
 */
export const peakOverWinds = (aa: number, bb: number, ab: number): number =>
  Math.sqrt((aa + bb) / 2 + Math.sqrt(((aa - bb) / 2) ** 2 + ab * ab));

function bendingStressPa(
  { modulusM3, isRound }: Profile,
  { momentsNm, windMomentsNm: [a, b] }: Demand,
  at: number,
): number {
  const [upright, sideways] = [momentsNm[at] / modulusM3.upright, momentsNm[at + 1] / modulusM3.sideways];
  const [aUp, aSide] = [a[at] / modulusM3.upright, a[at + 1] / modulusM3.sideways];
  const [bUp, bSide] = [b[at] / modulusM3.upright, b[at + 1] / modulusM3.sideways];
  if (isRound) {
    const windPa = peakOverWinds(aUp * aUp + aSide * aSide, bUp * bUp + bSide * bSide, aUp * bUp + aSide * bSide);
    return Math.sqrt(upright * upright + sideways * sideways) + windPa;
  }
  // At one pair of corners the wind's two stresses add, and at the other they subtract.
  const atCornersPa2 = Math.max((aUp + aSide) ** 2 + (bUp + bSide) ** 2, (aUp - aSide) ** 2 + (bUp - bSide) ** 2);
  return upright + sideways + Math.sqrt(atCornersPa2);
}

export function effortOf(profile: Profile, demand: Demand, bucklingLengthM: number): Effort {
  const { youngPa, allowableStressPa, allowableShearPa, bucklingFactor } = MATERIALS[profile.material];
  const { areaM2 } = profile;
  const bendingPa = Math.max(
    bendingStressPa(profile, demand, 0),
    bendingStressPa(profile, demand, 2),
    bendingStressPa(profile, demand, 4),
  );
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
