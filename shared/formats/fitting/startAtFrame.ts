import { roundTo, toDegrees } from '../../core';
import { attitudeOf, type Frame, UP } from '../../geometry';
import type { Start } from '../../sections';

/** The start that puts a track where its file has it, given its first frame on the line `heightM` above the rails. */
export function startAtFrame(frame: Frame, heightM: number, speedMps: number): Start {
  const rails = frame.axis(UP).multiplyScalar(-heightM).add(frame.position);
  const { headingRad, pitchRad, bankRad } = attitudeOf(frame);
  return {
    xM: roundTo(rails.x, 6),
    yM: roundTo(rails.y, 6),
    zM: roundTo(rails.z, 6),
    headingDeg: roundTo(toDegrees(headingRad), 6),
    pitchDeg: roundTo(toDegrees(pitchRad), 6),
    bankDeg: roundTo(toDegrees(bankRad), 6),
    speedMps,
  };
}
