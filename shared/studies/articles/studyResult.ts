// What a study finds.
import type { Vector3Tuple } from 'three';
import type { Finding } from '../../analysis';
import type { ArticleSettings } from '../../design';
import type { Hit, Struck } from './flight';
import type { ReleasePoint } from './releasePoints';

export type Hazard = 'rider' | 'station';

export const HAZARDS: Record<Hazard, Struck['kind'][]> = { rider: ['rider'], station: ['station', 'stationRoof'] };

/** One release, and what came of it. */
export interface ArticleTrial extends ReleasePoint {
  /** Where its row was, along the track. */
  distanceM: number;
  sectionName: string;
  sectionLabel: string;
  fromM: Vector3Tuple;
  speedMps: number;
  /** Null if it stays aboard, or lodges in the track or its supports. */
  landing: Hit | null;
  isCarried: boolean;
  /** Of the hits that are hard enough to warn of. */
  worst: Record<Hazard, Hit | null>;
}

export interface Study {
  settings: ArticleSettings;
  /** For how much of the ride an article is loose in any seat. */
  looseS: number;
  trials: ArticleTrial[];
  findings: Finding[];
}

export type LandedTrial = ArticleTrial & { landing: Hit };

/** The gentlest first, so that on a map the hardest are on top. */
export const landedIn = ({ trials }: Study): LandedTrial[] =>
  trials
    .filter((trial): trial is LandedTrial => trial.landing !== null)
    .sort((a, b) => a.landing.energyJ - b.landing.energyJ);

export const rangeM = ({ fromM, landing }: LandedTrial): number =>
  Math.hypot(landing.placeM[0] - fromM[0], landing.placeM[2] - fromM[2]);

/** A ride's own findings, or its review's, and then those of a study if there is one. */
export const withStudyFindings = <Own>(findings: readonly Own[], study?: Study | null): (Own | Finding)[] => [
  ...findings,
  ...(study?.findings ?? []),
];
