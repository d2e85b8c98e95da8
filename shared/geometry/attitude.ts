// Heading, pitch and bank are how people describe track, so pieces are declared in them. Going from angles
// to a frame is smooth everywhere; only the way back is ambiguous on vertical track, so pieces hand their
// angles on rather than recover them. Nothing downstream of a section uses angles.
import { Vector3 } from 'three';
import { createJet, type Jet, type Profile } from '../core';
import { FORWARD, Frame, skywardOn, UP } from './frame';

export interface Attitude {
  /** Clockwise from −Z, seen from above. */
  headingRad: number;
  /** Positive climbs. */
  pitchRad: number;
  /** Positive leans to the rider's right. */
  bankRad: number;
  headingRatePerM: number;
  pitchRatePerM: number;
}

export interface AttitudeProfiles {
  heading: Profile;
  pitch: Profile;
  /** A further turn about one of the rider's own axes, which ends as a whole number of turns. */
  swirl?: { axis: Vector3; angle: Profile };
  bank: Profile;
}

const scratch = {
  heading: createJet(),
  pitch: createJet(),
  roll: createJet(),
  frame: new Frame(),
  skyward: new Vector3(),
};

/** Within about 6° of vertical, heading and bank cannot be told apart reliably. */
const NEAR_VERTICAL_COSINE = 0.1;

export function orientAlong(profiles: AttitudeProfiles, distanceM: number, out: Frame): Frame {
  const heading = profiles.heading(distanceM, scratch.heading);
  const pitch = profiles.pitch(distanceM, scratch.pitch);
  // From level and facing −Z, this is `Frame.turn` about "down" and then about "right", multiplied out.
  const headingSine = Math.sin(heading.value / 2);
  const headingCosine = Math.cos(heading.value / 2);
  const halfSine = Math.sin(pitch.value / 2);
  const halfCosine = Math.cos(pitch.value / 2);
  const sine = 2 * halfSine * halfCosine;
  const cosine = 1 - 2 * halfSine * halfSine;
  const crossed = heading.rate * pitch.rate;
  out.orientation.set(
    -headingSine * halfSine,
    headingCosine * halfCosine,
    headingCosine * halfSine,
    headingSine * halfCosine,
  );
  out.rate.set(-pitch.rate, -heading.rate * cosine, -heading.rate * sine);
  out.rateSlope.set(-pitch.slope, crossed * sine - heading.slope * cosine, -crossed * cosine - heading.slope * sine);
  if (profiles.swirl) out.turn(profiles.swirl.axis, profiles.swirl.angle(distanceM, scratch.roll));
  return out.turn(FORWARD, profiles.bank(distanceM, scratch.roll));
}

/** The sine of the climb. */
export function slopeAlong(profiles: AttitudeProfiles, distanceM: number): number {
  if (!profiles.swirl) return Math.sin(profiles.pitch(distanceM, scratch.pitch).value);
  return skywardOn(orientAlong(profiles, distanceM, scratch.frame).orientation, scratch.skyward).z;
}

/** The angles at the end of a piece, in the form that a person would give them. */
export function attitudeAlong(profiles: AttitudeProfiles, distanceM: number): Attitude {
  const heading = profiles.heading(distanceM);
  const pitch = profiles.pitch(distanceM);
  const attitude: Attitude = {
    headingRad: heading.value,
    pitchRad: withinHalfTurn(pitch),
    bankRad: withinHalfTurn(profiles.bank(distanceM)),
    headingRatePerM: heading.rate,
    pitchRatePerM: pitch.rate,
  };
  const isPastQuarterTurn = (angleRad: number): boolean => Math.abs(angleRad) > Math.PI / 2 + 1e-9;
  return isPastQuarterTurn(attitude.pitchRad) && isPastQuarterTurn(attitude.bankRad) ? flipped(attitude) : attitude;
}

/** Keeps the sign of exactly half a turn, so that a mirrored roll unwinds the mirrored way. */
function withinHalfTurn({ value }: Jet): number {
  const turns = Math.round(Math.abs(value) / (2 * Math.PI) - 1e-9);
  return value - Math.sign(value) * turns * 2 * Math.PI;
}

/** The other set of angles that describes the same frame. */
function flipped(attitude: Attitude): Attitude {
  return {
    headingRad: attitude.headingRad + Math.PI,
    pitchRad: Math.sign(attitude.pitchRad) * Math.PI - attitude.pitchRad,
    bankRad: attitude.bankRad - Math.sign(attitude.bankRad) * Math.PI,
    headingRatePerM: attitude.headingRatePerM,
    pitchRatePerM: -attitude.pitchRatePerM,
  };
}

export function attitudeOf(frame: Frame): Attitude {
  const forward = frame.axis(FORWARD);
  const pitchCosine = Math.hypot(forward.x, forward.z);
  // Exactly vertical track is given no bank, and takes its heading from the rider's "up".
  const ahead = pitchCosine > 1e-6 ? forward : frame.axis(UP).multiplyScalar(-Math.sign(forward.y));
  const headingRad = Math.atan2(ahead.x, -ahead.z);
  const levelRight = new Vector3(Math.cos(headingRad), 0, Math.sin(headingRad));
  const unbankedUp = new Vector3().crossVectors(levelRight, forward);
  const curvature = frame.curvature();
  const attitude: Attitude = {
    headingRad,
    pitchRad: Math.atan2(forward.y, pitchCosine),
    bankRad: -frame.rollToward(unbankedUp),
    headingRatePerM: pitchCosine > NEAR_VERTICAL_COSINE ? curvature.dot(levelRight) / pitchCosine : 0,
    pitchRatePerM: curvature.dot(unbankedUp),
  };
  // Steep and upside down reads better as "past vertical".
  return pitchCosine < 0.5 && Math.abs(attitude.bankRad) > Math.PI / 2 ? flipped(attitude) : attitude;
}
