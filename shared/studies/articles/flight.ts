// What becomes of an article.
import type { Vector3Tuple } from 'three';
import type { Article, ArticleSettings } from '../../design';
import type { OfNeighbour, Surface } from '../physics/surface';

export const MAX_DROPS = 12;
/** A pose is a position and a quaternion. */
export const POSE_STRIDE = 7;

export interface Release {
  article: Article;
  step: number;
  /** Both count from 1: at the front, and at the left. */
  row: number;
  seat: number;
  heldAt: ArticleSettings['heldAt'];
}

export type Struck = Surface | (OfNeighbour & { kind: 'water' });

export interface Hit {
  struck: Struck;
  timeS: number;
  placeM: Vector3Tuple;
  /** Relative to what it strikes, as is the kinetic energy. */
  speedMps: number;
  energyJ: number;
}

/** `carried` is still aboard a train when its time is up, and `moving` is anywhere else. */
export type Fate = 'resting' | 'floating' | 'sunk' | 'carried' | 'moving';

export interface Flight {
  startStep: number;
  startSpeedMps: number;
  /** One for each step, until its fate is known. */
  poses: Float32Array;
  hits: Hit[];
  fate: Fate;
  /** What it last touched. */
  lastOn: Struck | null;
}

const LANDING_PLACES: Struck['kind'][] = ['ground', 'water', 'station', 'stationRoof', 'scenery'];

/** Where it first comes down, off the ride. */
export const landingOf = ({ hits }: Pick<Flight, 'hits'>): Hit | undefined =>
  hits.find(({ struck }) => LANDING_PLACES.includes(struck.kind));

export const lastStepOf = ({ startStep, poses }: Flight): number => startStep + poses.length / POSE_STRIDE - 1;
