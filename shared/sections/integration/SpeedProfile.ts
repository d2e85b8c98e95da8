// How fast a row takes a section that is still being shaped.
//
// A table of speeds from a trial ride would be wrong as soon as the shape changed. So the profile holds the train's
// energy instead, and the direction of its cars relative to the row. The speed then follows the heights of the new
// shape, which leaves little for the next trial to correct.
import { Vector3 } from 'three';
import { intervalOf, lerp, smoothstep } from '../../core';
import type { Losses } from '../../dynamics';
import { FORWARD } from '../../geometry';

/** The lateral correction grows from 0 over this distance, so that no force jumps at the join. */
export const CORRECTION_ONSET_M = 1.5;

export interface SpeedSample {
  /** The row's place, in metres of rail from the section's start. */
  atM: number;
  /** v²/2g, plus the height that the cars have coasted up since the row entered. */
  energyM: number;
  /** The mean of the cars' directions, on the row's axes. Zero while a device, not gravity, sets the speed. */
  meanForward: Vector3;
  /** What to add to the curves, in g, for a row that sits off the middle of its car: x is lateral, y vertical. */
  correctionG: Vector3;
}

/** A sample interpolated at any place, with the slope of its energy. */
export interface SpeedReading extends SpeedSample {
  energyPerM: number;
  /**
   * A floor on the speed past the last sample. It is optimistic, since only a trial can show that the train runs out of
   * speed.
   */
  leastSpeedMps: number;
}

export const createReading = (): SpeedReading => ({
  atM: 0,
  energyM: 0,
  energyPerM: 0,
  leastSpeedMps: 0,
  meanForward: new Vector3(),
  correctionG: new Vector3(),
});

/** How to extend a profile past its last sample, where the train is treated as a point mass. */
export interface Extrapolation {
  /** Null if a device drives it on. */
  lossPerM: number | null;
  leastSpeedMps: number;
  /** For a train that really is a point, whose losses follow from each step of the shape. */
  losses?: Losses;
}

export class SpeedProfile {
  private readonly placesM: number[];

  constructor(
    private readonly samples: readonly SpeedSample[],
    /** Where the row's forces are measured. */
    readonly heartlineM: number,
    private readonly beyond: Extrapolation,
  ) {
    this.placesM = samples.map(({ atM }) => atM);
  }

  /**
   * A point mass's deceleration by friction and drag, on rails that turn at `rate`. It is 0 for a measured profile,
   * whose energy already includes the losses.
   */
  lossAt(speedMps: number, rate: Vector3, skyward: Vector3): number {
    const { losses } = this.beyond;
    return losses ? losses.decelerationAt(speedMps, losses.loadOnPoint(speedMps, rate, skyward)) : 0;
  }

  /** The mean of this profile and another, over the length that the other covers. */
  meanWith(other: SpeedProfile): SpeedProfile {
    const reading = createReading();
    const samples = this.samples.map((sample): SpeedSample => {
      if (sample.atM >= other.placesM[other.placesM.length - 1]) return sample;
      const { energyM, meanForward, correctionG } = other.read(sample.atM, reading);
      return {
        atM: sample.atM,
        energyM: (energyM + sample.energyM) / 2,
        meanForward: sample.meanForward.clone().lerp(meanForward, 0.5),
        correctionG:
          sample.atM < CORRECTION_ONSET_M ? sample.correctionG : sample.correctionG.clone().lerp(correctionG, 0.5),
      };
    });
    return new SpeedProfile(samples, this.heartlineM, this.beyond);
  }

  read(atM: number, out: SpeedReading): SpeedReading {
    const last = this.samples[this.samples.length - 1];
    out.atM = atM;
    out.leastSpeedMps = 0;
    if (atM >= last.atM || this.samples.length < 2) {
      out.energyPerM = -(this.beyond.lossPerM ?? 0);
      out.energyM = last.energyM + out.energyPerM * (atM - last.atM);
      out.meanForward.copy(FORWARD).multiplyScalar(this.beyond.lossPerM === null ? 0 : 1);
      out.correctionG.set(0, 0, 0);
      out.leastSpeedMps = this.beyond.leastSpeedMps;
      return out;
    }
    const index = intervalOf(this.placesM, atM);
    const [from, to] = [this.samples[index], this.samples[index + 1]];
    const fraction = (atM - from.atM) / (to.atM - from.atM);
    out.energyM = lerp(from.energyM, to.energyM, fraction);
    out.energyPerM = (to.energyM - from.energyM) / (to.atM - from.atM);
    out.meanForward.lerpVectors(from.meanForward, to.meanForward, fraction);
    out.correctionG.lerpVectors(from.correctionG, to.correctionG, fraction);
    out.correctionG.x *= smoothstep(atM / CORRECTION_ONSET_M);
    return out;
  }
}
