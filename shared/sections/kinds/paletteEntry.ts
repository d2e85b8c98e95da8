// What an element declares for the palette, and helpers that size it for the train's speed.

import { clamp, GRAVITY_MPS2, lerp, type Phrase, roundTo, toDegrees } from '../../core';
import { climbFromSpeed, type Train } from '../../dynamics';

/** The track and the train where a piece is to go. */
export interface Approach {
  speedMps: number;
  /** Of the rails. */
  heightM: number;
  /** Of the lowest part of the train above the ground. */
  clearanceM: number;
  pitchDeg: number;
  bankDeg: number;
  /** Where the track starts: how far away in plan, and how high. */
  home: { distanceM: number; heightM: number };
  train: Train;
  /** The force that the piece is asked to give. */
  pullG: number;
}

export const PIECE_GROUPS = [
  'Basics',
  'Drops',
  'Hills',
  'Turns',
  'Rolls',
  'Inversions',
  'Devices',
  'Forces',
  'Water and spin',
  'Switches',
  'Moving track',
] as const;

/** The eye's bearing from the right-hand side of the entry, and its height. */
export interface PictureView {
  bearingDeg: number;
  elevationDeg: number;
}

/** For a piece that shows best from above. */
export const PLAN_VIEW: PictureView = { bearingDeg: 50, elevationDeg: 42 };

/** How an element is offered in the palette. */
export interface PaletteEntry<Values = object> {
  group: (typeof PIECE_GROUPS)[number];
  /** One line, for its tip. */
  description: string;
  /** What else enthusiasts call it, for the search. */
  otherNames: string[];
  /** Of its picture, if it is not to be seen from the side. */
  view?: PictureView;
  /**
   * The settings that suit a place. `ease` runs from 0, the boldest version, to 1. The first that rides well is used.
   */
  values(approach: Approach, ease: number): Partial<Values>;
  /** What a place lacks, if the piece cannot go there. */
  refusal?(approach: Approach): Phrase | undefined;
  /** How far, in g, it may go past a default's usual comfort in order to keep its true shape. */
  leewayG?: number;
}

/** Below this the train is being driven, by tyres or a chain, and has only the speed that it is given. */
export const CRAWL_MPS = 8;

export const wholeNumber = (value: number, min: number, max: number): number => Math.round(clamp(value, min, max));

/** A share of the height that the train could coast up to. */
export const shareOfClimbM = ({ speedMps }: Approach, share: number, minM: number): number =>
  roundTo(clamp(share * climbFromSpeed(speedMps), minM, 200), 1);

/** The distance that the train covers in a time. */
export const travelM = ({ speedMps }: Approach, durationS: number, minM: number): number =>
  wholeNumber(speedMps * durationS, minM, 400);

/** A level turn that pulls sideways with the given g, and the bank that balances it. */
export function turnAt(approach: Approach, pullG: number): { radiusM: number; bankDeg: number; transitionM: number } {
  const radiusM = wholeNumber(approach.speedMps ** 2 / (pullG * GRAVITY_MPS2), 7, 300);
  const bankDeg = Math.round(toDegrees(Math.atan(approach.speedMps ** 2 / (radiusM * GRAVITY_MPS2))));
  return { radiusM, bankDeg, transitionM: Math.min(100, travelM(approach, 1.1, 4)) };
}

/** A whole number between the boldest and the gentlest value. */
export const eased = (bold: number, gentle: number, ease: number): number => Math.round(lerp(bold, gentle, ease));
