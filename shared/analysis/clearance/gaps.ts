// Every gap that the clearance findings cover, but for supports, which are laid out to suit the track.

import { coasterGaps } from './coasters';
import type { Gap, GapKind, SitedTrack } from './gap';
import { groundGaps } from './ground';
import { boundaryGaps, heightCapGaps } from './plot';
import { sceneryGaps } from './scenery';
import { stationGaps } from './stations';
import { type AreBothRidden, trackGaps } from './trackGaps';

const MEASURES: Record<GapKind, (sited: SitedTrack, withinM: number, areBothRidden?: AreBothRidden) => Gap[]> = {
  track: trackGaps,
  station: stationGaps,
  coaster: coasterGaps,
  scenery: sceneryGaps,
  ground: groundGaps,
  boundary: boundaryGaps,
  heightCap: heightCapGaps,
};

const ALL_KINDS = Object.keys(MEASURES) as GapKind[];
/** Narrow places that are closer together than this are one. */
const ONE_PLACE_M = 8;
const SAME_GAP_M = 0.001;

/** A narrower gap is no fault, but is tight. Fix it leaves this much where it can. */
export const AMPLE_GAP_M = 0.5;

export interface GapOptions {
  /**
   * Wider gaps are left out. With 0, only clashes are found. The work grows with it, except for the ground and plot.
   */
  withinM: number;
  kinds?: readonly GapKind[];
  /** One train's riders are always kept from each other. This adds the places where two trains pass. */
  areBothRidden?: AreBothRidden;
}

/** About one for each metre of track and each thing near it. Where none is below 0, there is no finding of its kind. */
export const gapsOf = (sited: SitedTrack, { withinM, kinds = ALL_KINDS, areBothRidden }: GapOptions): Gap[] =>
  kinds.flatMap((kind) => MEASURES[kind](sited, withinM, areBothRidden));

/** Where the obstacle is along its own rails, if it has any. */
const otherSideM = ({ otherM, onNeighbour }: Gap): number => otherM ?? onNeighbour?.distanceM ?? 0;

/**
 * The narrowest first. A gap is dropped if a narrower one that is remembered lies within `apartM`, from either side.
 */
function thinned(gaps: readonly Gap[], apartM: number, remembersDropped: boolean): Gap[] {
  const stretches = new Map<number, Gap[]>();
  const stretchOf = (distanceM: number): number => Math.floor(distanceM / apartM);
  const isKnown = ({ kind, name }: Gap, hereM: number, thereM = 0): boolean =>
    [-1, 0, 1].some((offset) =>
      stretches
        .get(stretchOf(hereM) + offset)
        ?.some(
          (known) =>
            known.kind === kind &&
            known.name === name &&
            Math.max(Math.abs(known.distanceM - hereM), Math.abs(otherSideM(known) - thereM)) < apartM,
        ),
    );
  // Gaps that differ only by rounding stay in order along the track, so that a level run is one place.
  const rankOf = ({ gapM }: Gap): number => Math.round(gapM / SAME_GAP_M);
  return gaps
    .toSorted((a, b) => rankOf(a) - rankOf(b) || a.distanceM - b.distanceM)
    .filter((gap) => {
      const { kind, distanceM } = gap;
      const otherM = otherSideM(gap);
      const isKept = !isKnown(gap, distanceM, otherM) && !(kind === 'track' && isKnown(gap, otherM, distanceM));
      const stretch = stretches.get(stretchOf(distanceM)) ?? [];
      if (isKept || remembersDropped) stretch.push(gap);
      stretches.set(stretchOf(distanceM), stretch);
      return isKept;
    });
}

/** The narrowest in each `apartM` of track, for each thing near it. */
export const narrowestGaps = (gaps: readonly Gap[], apartM = ONE_PLACE_M): Gap[] => thinned(gaps, apartM, false);

/** Only those that are narrower than all around them: one for each crossing or near miss, however long. */
export const narrowPlaces = (gaps: readonly Gap[]): Gap[] => thinned(gaps, ONE_PLACE_M, true);
