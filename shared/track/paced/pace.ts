// How fast a row takes a section that is still being shaped.
//
// A table of speeds from a trial ride would be wrong as soon as the shape changed. So a pace holds the train's
// energy instead, and how its cars lie about the row. Its speed then follows the new shape, as far as that is
// a matter of height, and little is left for the next trial to put right.
import { Vector3 } from 'three';
import { smoothstep } from '../../math/easing';
import { intervalOf, lerp } from '../../math/scalar';
import { FORWARD } from '../frame';

/** The trim grows from nothing over this distance, so that no force steps at the join. */
export const TRIM_ONSET_M = 1.5;

export interface PaceSample {
  /** The row's place, in metres of rail from the section's start. */
  atM: number;
  /** v²/2g, plus the height that the cars have coasted up since the row entered. */
  energyM: number;
  /** The mean of the cars' directions, on the row's axes. Zero while a device, not gravity, sets the speed. */
  meanForward: Vector3;
  /** What to add to the curves, in g, for a row that sits off the middle of its car: x is lateral, y vertical. */
  trimG: Vector3;
}

/** Each sample's values, between samples, with the slope of its energy. */
export interface PaceReading extends PaceSample {
  energyPerM: number;
}

export const createReading = (): PaceReading => ({
  atM: 0,
  energyM: 0,
  energyPerM: 0,
  meanForward: new Vector3(),
  trimG: new Vector3(),
});

export class Pace {
  private readonly placesM: number[];

  constructor(
    private readonly samples: readonly PaceSample[],
    /** Where the row's forces are measured. */
    readonly heartlineM: number,
    /** Past the last sample the train is taken for a point that loses this much; null if it is driven on. */
    private readonly lossPerM: number | null,
  ) {
    this.placesM = samples.map(({ atM }) => atM);
  }

  read(atM: number, out: PaceReading): PaceReading {
    const last = this.samples[this.samples.length - 1];
    out.atM = atM;
    if (atM >= last.atM || this.samples.length < 2) {
      out.energyPerM = -(this.lossPerM ?? 0);
      out.energyM = last.energyM + out.energyPerM * (atM - last.atM);
      out.meanForward.copy(FORWARD).multiplyScalar(this.lossPerM === null ? 0 : 1);
      out.trimG.set(0, 0, 0);
      return out;
    }
    const index = intervalOf(this.placesM, atM);
    const [from, to] = [this.samples[index], this.samples[index + 1]];
    const fraction = (atM - from.atM) / (to.atM - from.atM);
    out.energyM = lerp(from.energyM, to.energyM, fraction);
    out.energyPerM = (to.energyM - from.energyM) / (to.atM - from.atM);
    out.meanForward.lerpVectors(from.meanForward, to.meanForward, fraction);
    out.trimG.lerpVectors(from.trimG, to.trimG, fraction).multiplyScalar(smoothstep(atM / TRIM_ONSET_M));
    return out;
  }
}
