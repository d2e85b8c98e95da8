// The members of a wooden structure, by their builders' names, each with a first guess at its size.
import { SIZES, type Size } from '../sizes';
import type { Beam } from '../support';

export interface Timber {
  size: Size;
  role: Beam['role'];
}

/** Members of one bent that start alike are sized alike, so each kind has a guess of its own. */
export const TIMBERS = {
  post: { size: SIZES['8x8'], role: 'leg' },
  /** Across the top of a bent, under the track. */
  ledger: { size: SIZES['6x12'], role: 'leg' },
  /** Carries a ledger out to a post that is not under it. */
  cap: { size: SIZES['10x10'], role: 'leg' },
  /** Rakes out from a post to a footer of its own. */
  batter: { size: SIZES['6x6'], role: 'brace' },
  /** These two lace it to its post. */
  tie: { size: SIZES['2x6'], role: 'brace' },
  lacing: { size: SIZES['4x8'], role: 'brace' },
  /** Level, across a bent. */
  chord: { size: SIZES['2x8'], role: 'brace' },
  diagonal: { size: SIZES['4x6'], role: 'brace' },
  /** Level, from one bent to the next. */
  ribbon: { size: SIZES['3x8'], role: 'brace' },
  /** A diagonal from one bent to the next. */
  sway: { size: SIZES['4x4'], role: 'brace' },
  /** Along the top or the bottom of a bridge. */
  trussChord: { size: SIZES['6x8'], role: 'leg' },
  /** Bridges a gap alone, where there is no room for a truss. */
  girder: { size: SIZES['12x12'], role: 'leg' },
  /** A bridge's diagonal, or a knee under a cap. */
  strut: { size: SIZES['4x8'], role: 'leg' },
} satisfies Record<string, Timber>;

/** A long member may need far more than its guess, so it is laid only where there is room for this. */
export const ROOM_TO_GROW = { fromM: 2, size: SIZES['12x12'] };

/** Wide enough for the stoutest timber. */
export const FOOTER_RADIUS_M = 0.35;
