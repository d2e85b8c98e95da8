// What an FVD++ project holds: not points, but the parameters from which a simulated ride lays them. Angles are in degrees.
import type { Vector3 } from 'three';

/** One piece of a function, which runs on from where the piece before it ended. */
export interface Transition {
  shape: number;
  from: number;
  to: number;
  /** What FVD++ last worked out from the track before it. It may be stale. */
  savedStart: number;
  /** Chooses among the forms of some shapes. */
  parameter: number;
  change: number;
  centre: number;
  tension: number;
  /** Whether it stretches to the end of its section. */
  isLocked: boolean;
}

interface Common {
  name: string;
  /** Null where the train coasts. */
  fixedSpeedMps: number | null;
}

/** Its length is that of its roll function, in metres. */
export interface FvdStraight extends Common {
  kind: 'straight';
  roll: Transition[];
}

/** Its angle is the length of its roll function. */
export interface FvdCurve extends Common {
  kind: 'curve';
  radiusM: number;
  /** 0 curves up, and 90 left. */
  directionDeg: number;
  leadInDeg: number;
  leadOutDeg: number;
  /** Whether a roll rate of 0 holds the bank against the horizon, rather than leave the track untwisted. */
  isEuler: boolean;
  roll: Transition[];
}

/** `up` and `left` are forces in a force section, and rates of pitch and yaw in a geometric one. */
export interface FvdGraphed extends Common {
  kind: 'force' | 'geometric';
  isEuler: boolean;
  isByDistance: boolean;
  roll: Transition[];
  up: Transition[];
  left: Transition[];
}

export interface BezierPoint {
  position: Vector3;
  handleIn: Vector3;
  handleOut: Vector3;
  hasContinuousRoll: boolean;
  isRollRelative: boolean;
  rollRad: number;
}

export interface FvdBezier extends Common {
  kind: 'bezier';
  points: BezierPoint[];
  supportCount: number;
}

/** A NoLimits 2 spline that was imported into the project. */
export interface FvdSampled extends Common {
  kind: 'sampled';
  points: { position: Vector3; up: Vector3 }[];
}

export type FvdSection = FvdStraight | FvdCurve | FvdGraphed | FvdBezier | FvdSampled;

/** The first covers the whole track, and one for each section follows. Only those after them use their own range. */
export interface Smoother {
  name: string;
  firstNode: number;
  lastNode: number;
  windowNodes: number;
  passes: number;
  isActive: boolean;
}

export interface FvdTrack {
  name: string;
  colour: string;
  /** Of the heartline. */
  startM: Vector3;
  rollDeg: number;
  pitchDeg: number;
  yawDeg: number;
  speedMps: number;
  normalG: number;
  lateralG: number;
  heartlineM: number;
  friction: number;
  dragPerM: number;
  isVisible: boolean;
  style: number;
  sections: FvdSection[];
  smoothers: Smoother[];
}
