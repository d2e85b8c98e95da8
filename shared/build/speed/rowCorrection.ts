// The curves shape the rails as if the row sat in the middle of its car. A row ahead of the middle or behind it feels a
// little more or less, and this correction to the curves cancels that.
import { Vector3 } from 'three';
import { betweenSorted, intervalOf } from '../../core';
import { CarFrames, rowCount, rowPlace, seatForce } from '../../dynamics';
import { Frame } from '../../geometry';
import { CORRECTION_ONSET_M, Curve, createReading, type SpeedProfile, type SpeedSample } from '../../sections';
import type { BuiltSection } from '../laying/assemble';
import type { TrialRide, TrialStep } from './trialRide';

const MIN_SMOOTHING_M = 0.6;

type Correction = Pick<SpeedSample, 'atM' | 'correctionG'>;

function accelerationAt(trialSteps: readonly TrialStep[], index: number): number {
  const [from, to] = [trialSteps[Math.max(0, index - 1)], trialSteps[Math.min(trialSteps.length - 1, index + 1)]];
  return (to.speedMps ** 2 - from.speedMps ** 2) / (2 * (to.frontM - from.frontM) || 1);
}

/** A Gaussian mean. Rails cannot undo what is shorter than the row's offset, and trying to would make them ripple. */
function smoothedAt(corrections: Correction[], placesM: number[], atM: number, widthM: number, out: Vector3): void {
  let weights = 1e-12;
  for (const near of corrections.slice(
    intervalOf(placesM, atM - 4 * widthM),
    intervalOf(placesM, atM + 4 * widthM) + 2,
  )) {
    const weight = Math.exp(-(((near.atM - atM) / widthM) ** 2) / 2);
    out.addScaledVector(near.correctionG, weight);
    weights += weight;
  }
  out.divideScalar(weights);
}

/**
 * Sets each sample's correction. There is a sample for each step of the trial. Returns the largest change from `tried`.
 */
export function setCorrections(
  samples: SpeedSample[],
  trial: TrialRide,
  built: BuiltSection,
  row: number,
  tried: SpeedProfile,
): number {
  const { section, curves } = built;
  const { incline, train, trialSteps } = trial;
  if (section.kind !== 'force' || !curves?.starts.verticalG || !curves.starts.lateralG) return 0;
  const { carSetbackM, aheadM } = rowPlace(train, Math.min(row, rowCount(train)));
  if (aheadM === 0) return 0;

  const vertical = new Curve(section.verticalG, curves.starts.verticalG, section.over);
  const lateral = new Curve(section.lateralG, curves.starts.lateralG, section.over);
  const frames = new CarFrames(incline.bones, train.carLengthM);
  const [frame, seatM, reading] = [new Frame(), new Vector3(0, train.heartlineM, aheadM), createReading()];
  const lengthM = built.endM - built.startM;
  const needed = samples.flatMap(({ atM }, index): Correction[] => {
    if (atM < 0 || atM > lengthM) return [];
    frames.at(trialSteps[index].frontM - carSetbackM, frame);
    const felt = seatForce(frame, trialSteps[index].speedMps, accelerationAt(trialSteps, index), seatM, new Vector3());
    const at = betweenSorted(curves.distancesM, curves.places, atM);
    const wanted = new Vector3(lateral.pointAt(at).value, vertical.pointAt(at).value, felt.z);
    return [{ atM, correctionG: wanted.sub(felt).add(tried.read(atM, reading).correctionG) }];
  });

  const placesM = needed.map(({ atM }) => atM);
  let changeG = 0;
  for (const { atM, correctionG } of samples) {
    smoothedAt(needed, placesM, atM, Math.max(MIN_SMOOTHING_M, Math.abs(aheadM)), correctionG);
    if (atM > CORRECTION_ONSET_M && atM <= lengthM)
      changeG = Math.max(changeG, correctionG.distanceTo(tried.read(atM, reading).correctionG));
  }
  return changeG;
}
