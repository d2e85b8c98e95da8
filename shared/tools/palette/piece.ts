import type { CurveChanges, CurveSection, SectionDraft } from '../../design';
import type { Train } from '../../dynamics';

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
}

export const PIECE_GROUPS = ['Basics', 'Hills and turns', 'Inversions', 'Devices', 'Forces', 'Water and spin'] as const;

/** How a force piece is brought to its exit pitch. More of `amount` must raise that. */
export interface PitchTarget {
  pitchDeg(approach: Approach): number;
  adjust(section: CurveSection, amount: number): CurveChanges;
}

export interface Piece {
  label: string;
  group: (typeof PIECE_GROUPS)[number];
  /** `ease` runs from 0, the boldest version, to 1. The first that rides well is used. */
  draft(approach: Approach, ease: number): SectionDraft;
  isAutoBanked?: boolean;
  /** How far, in g, it may go past a default's usual comfort in order to keep its true shape. */
  leewayG?: number;
  aim?: PitchTarget;
}
