import { constant, toRadians } from '../../core';
import { type Attitude, attitudeAlong, Frame, orientAlong } from '../../geometry';
import type { Start } from './start';

/** An end of a section, on the line that runs `heightM` above the rails. */
export interface Joint {
  frame: Frame;
  heightM: number;
  attitude?: Attitude;
}

export const frameOnLine = (joint: Joint, heightM: number): Frame => joint.frame.clone().raise(heightM - joint.heightM);

export function startJoint(start: Start): Joint {
  const profiles = {
    heading: constant(toRadians(start.headingDeg)),
    pitch: constant(toRadians(start.pitchDeg)),
    bank: constant(toRadians(start.bankDeg)),
  };
  const frame = orientAlong(profiles, 0, new Frame());
  frame.position.set(start.xM, start.yM, start.zM);
  return { frame, heightM: 0, attitude: attitudeAlong(profiles, 0) };
}
