// The height of a train's centre of mass, by where its front car is. Gravity acts on the train through this alone, so
// it is summed over the cars once for each bone, and not four times in every step.
import { clamp, hermite, hermiteSlope } from '../../core';
import { amongBones, bonePosition } from '../../geometry';
import type { Coupling } from '../train/train';
import type { Incline } from './incline';

/** The derivative of the same cubic that gives the height, so that a lossless ride conserves energy. */
function slopeBetween(heightsM: Float64Array, slopes: Float64Array, bonesPerM: number, position: number): number {
  const bone = position | 0;
  const meanSlope = (heightsM[bone + 1] - heightsM[bone]) * bonesPerM;
  return hermiteSlope(meanSlope, slopes[bone], slopes[bone + 1], position - bone);
}

function heightBetween(heightsM: Float64Array, slopes: Float64Array, spacingM: number, position: number): number {
  const bone = Math.floor(position);
  const fraction = position - bone;
  return hermite(heightsM[bone], slopes[bone] * spacingM, heightsM[bone + 1], slopes[bone + 1] * spacingM, fraction);
}

export class MeanProfile {
  /** With the front car on each bone. */
  private readonly heightsM: Float64Array;
  private readonly slopes: Float64Array;
  private readonly bonesPerM: number;

  constructor(
    private readonly incline: Incline,
    private readonly coupling: Coupling,
  ) {
    this.bonesPerM = 1 / incline.bones.spacingM;
    this.heightsM = incline.heightM.slice();
    this.slopes = incline.skyward.forward.slice();
    for (let car = 1; car < coupling.cars; car++) this.addCar(car * coupling.carLengthM);
    for (let bone = 0; bone < this.slopes.length; bone++) {
      this.heightsM[bone] /= coupling.cars;
      this.slopes[bone] /= coupling.cars;
    }
  }

  heightAt(frontM: number): number {
    if (!this.covers(frontM)) return this.meanOverCars(frontM, (carM) => this.carHeightAt(carM));
    const { bones } = this.incline;
    return heightBetween(this.heightsM, this.slopes, bones.spacingM, bonePosition(bones, frontM));
  }

  /** The sine of the slope. */
  slopeAt(frontM: number): number {
    if (!this.covers(frontM)) return this.slopePastAnEnd(frontM);
    const { heightsM, slopes, bonesPerM } = this;
    const position = amongBones(frontM * bonesPerM, slopes.length - 1, this.incline.bones.isClosed);
    return slopeBetween(heightsM, slopes, bonesPerM, position);
  }

  private covers(frontM: number): boolean {
    const { bones } = this.incline;
    return bones.isClosed || (frontM >= 0 && frontM <= bones.lengthM);
  }

  private slopePastAnEnd(frontM: number): number {
    return this.meanOverCars(frontM, (carM) => this.carSlopeAt(carM));
  }

  private meanOverCars(frontM: number, valueAt: (carM: number) => number): number {
    const { cars, carLengthM } = this.coupling;
    let total = 0;
    for (let car = 0; car < cars; car++) total += valueAt(frontM - car * carLengthM);
    return total / cars;
  }

  private addCar(setbackM: number): void {
    const { heightsM, slopes } = this;
    const { bones, heightM, skyward } = this.incline;
    const ownSlopes = skyward.forward;
    const setback = setbackM / bones.spacingM;
    const firstOnTrack = Math.min(Math.floor(setback) + 1, slopes.length);
    for (let bone = 0; bone < firstOnTrack; bone++) {
      heightsM[bone] += this.carHeightAt(bone * bones.spacingM - setbackM);
      slopes[bone] += this.carSlopeAt(bone * bones.spacingM - setbackM);
    }
    // The car lies the same fraction past a bone wherever the front one is, and the cubic is linear in its data.
    const { spacingM } = bones;
    const fraction = firstOnTrack - setback;
    const heightByRise = hermite(0, 0, 1, 0, fraction);
    const heightByLeaving = hermite(0, spacingM, 0, 0, fraction);
    const heightByArriving = hermite(0, 0, 0, spacingM, fraction);
    const slopeByRise = hermiteSlope(this.bonesPerM, 0, 0, fraction);
    const slopeByLeaving = hermiteSlope(0, 1, 0, fraction);
    const slopeByArriving = hermiteSlope(0, 0, 1, fraction);
    for (let bone = firstOnTrack; bone < slopes.length; bone++) {
      const behind = bone - firstOnTrack;
      const riseM = heightM[behind + 1] - heightM[behind];
      const leaving = ownSlopes[behind];
      const arriving = ownSlopes[behind + 1];
      heightsM[bone] +=
        heightM[behind] + heightByRise * riseM + heightByLeaving * leaving + heightByArriving * arriving;
      slopes[bone] += slopeByRise * riseM + slopeByLeaving * leaving + slopeByArriving * arriving;
    }
  }

  private carSlopeAt(carM: number): number {
    const { bones, heightM, skyward } = this.incline;
    return slopeBetween(heightM, skyward.forward, this.bonesPerM, bonePosition(bones, carM));
  }

  /** Open track runs straight on past its ends. A circuit's ends may be a little apart, which is not a step to climb. */
  private carHeightAt(carM: number): number {
    const { bones, heightM, skyward } = this.incline;
    const beyondM = bones.isClosed
      ? Math.floor(carM / bones.lengthM) * (heightM[heightM.length - 1] - heightM[0])
      : (carM - clamp(carM, 0, bones.lengthM)) * this.carSlopeAt(carM);
    return heightBetween(heightM, skyward.forward, bones.spacingM, bonePosition(bones, carM)) + beyondM;
  }
}

const profiles = new WeakMap<Incline, Coupling & { profile: MeanProfile }>();

/** Cached for each incline. One entry is enough, since all the trains on a track have the same cars. */
export function meanProfileOf(incline: Incline, { cars, carLengthM }: Coupling): MeanProfile {
  const cached = profiles.get(incline);
  if (cached?.cars === cars && cached.carLengthM === carLengthM) return cached.profile;
  const profile = new MeanProfile(incline, { cars, carLengthM });
  profiles.set(incline, { cars, carLengthM, profile });
  return profile;
}
