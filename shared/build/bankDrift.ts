// What it does to riders when track that was banked for one speed is taken at another.
import { Vector3 } from 'three';
import { betweenEntries, evenSteps } from '../core';
import { seatForce, speedForClimb } from '../dynamics';
import { type Bones, Frame, frameAt, type Span } from '../geometry';
import type { AutoBank } from '../sections';
import { wantedLateralG } from '../sections';

const SAMPLE_M = 3;

export interface BankDrift {
  /** How far the change of speed moves lateral force from what auto-bank would leave. */
  driftG: number;
  distanceM: number;
  bankedForMps: number;
  speedMps: number;
}

/** At the worst place in a section, for a train with the given energy heights in place of those in `autoBank`. */
export function bankDriftOf(
  bones: Bones,
  { startM, endM }: Span,
  heartlineM: number,
  autoBank: AutoBank,
  energyHeightsM: number[],
): BankDrift {
  const [frame, heartline, force] = [new Frame(), new Vector3(0, heartlineM, 0), new Vector3()];
  const entryHeightM = frameAt(bones, startM, frame).position.y;
  const missG = (speedMps: number): number =>
    seatForce(frame, speedMps, 0, heartline, force).x - wantedLateralG(frame, speedMps ** 2, autoBank.lateralG);

  let worst: BankDrift = { driftG: 0, distanceM: startM, bankedForMps: 0, speedMps: 0 };
  for (const share of evenSteps(1, Math.max(4, Math.ceil((endM - startM) / SAMPLE_M)))) {
    const distanceM = startM + share * (endM - startM);
    const climbedM = frameAt(bones, distanceM, frame).position.y - entryHeightM;
    const [bankedForMps, speedMps] = [autoBank.energyHeightsM, energyHeightsM].map((heightsM) =>
      speedForClimb(betweenEntries(heightsM, share * (heightsM.length - 1)) - climbedM),
    );
    const driftG = Math.abs(missG(speedMps) - missG(bankedForMps));
    if (driftG > worst.driftG) worst = { driftG, distanceM, bankedForMps, speedMps };
  }
  return worst;
}
