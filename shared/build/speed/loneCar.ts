// The speed of a single coasting car depends only on the rails under it, so its section is shaped in one pass, with no
// trial rides.
import { Vector3 } from 'three';
import type { Section } from '../../design';
import type { Train } from '../../dynamics';
import { climbFromSpeed, Losses, rowPlace } from '../../dynamics';
import { FORWARD } from '../../geometry';
import { SpeedProfile, unlessUnbuildable } from '../../sections';
import { type BuildContext, type LaidSection, laySection, lengthOf } from '../laying/laySection';

/** Whether the train is one car with the row in its middle, and no device can touch it in the section. */
export function coastsAlone(train: Train, section: Section, before: readonly LaidSection[], next?: Section): boolean {
  if (section.kind !== 'force' || section.pin || train.cars > 1 || train.body?.kind === 'boat') return false;
  if (rowPlace(train, Math.min(section.row, train.rowsPerCar)).aheadM !== 0) return false;
  if (section.devices.length > 0 || next?.devices.length) return false;
  let behindM = 0;
  for (let index = before.length - 1; index >= 0 && behindM < train.carLengthM; index--) {
    if (before[index].section.devices.length > 0 || before[index].section.pin) return false;
    behindM += lengthOf([before[index]]);
  }
  return true;
}

/** Null if the car runs out of speed. The trial rides then find the place and report it. */
export function layForLoneCar(
  section: Section,
  context: BuildContext,
  train: Train,
  entryMps: number,
): LaidSection | null {
  const entry = { atM: 0, energyM: climbFromSpeed(entryMps), meanForward: FORWARD.clone(), correctionG: new Vector3() };
  const speedProfile = new SpeedProfile([entry], train.heartlineM, {
    lossPerM: 0,
    leastSpeedMps: 0,
    losses: new Losses(train),
  });
  const laid = unlessUnbuildable(() => laySection(section, { ...context, speedProfile }));
  return laid?.drawn && !laid.drawn.cutShort ? laid : null;
}
