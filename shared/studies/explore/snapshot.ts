// What an exploration tells the view.

import type { QuaternionTuple, Vector3Tuple } from 'three';
import type { Phrase } from '../../core';
import type { CarPlaces, TrackMoves, TrainPlace } from '../../dynamics';
import type { Surface } from '../physics/surface';
import type { Anchor, Pose } from './anchor';

export const MAX_THROWN = 12;

export type TravelMode = 'foot' | 'cart' | 'boat';
export type CartSurface = 'grass' | 'paving' | 'water';

export interface Placed {
  position: Vector3Tuple;
  orientation: QuaternionTuple;
}

export const placed = ({ position, orientation }: Pose): Placed => ({
  position: position.toArray(),
  orientation: orientation.toArray(),
});

export interface TrainSnapshot extends TrainPlace {
  /** Of its coaster, unless that is the design's first. */
  neighbourId?: string;
  speedMps: number;
  /** When its coaster's own run passes this place. */
  runTimeS: number;
  /** For cars that spin or float. Each column has one entry. */
  cars?: CarPlaces<number[]>[];
}

/** A coaster's switches and moving track. */
export interface TrackSnapshot {
  neighbourId?: string;
  /** The last move of each, and the present step on their clock. */
  moves: TrackMoves;
  step: number;
}

/** All that moves, after one step. */
export interface Snapshot {
  step: number;
  trains: TrainSnapshot[];
  /** Only of coasters that have any. */
  tracks: TrackSnapshot[];
  seat: TravelMode;
  /** The walker's eyes and body, or the vehicle. */
  self: Placed;
  /** It changes when `self` is put somewhere else, which is not to be drawn as a movement. */
  cut: number;
  /** How far behind the driver the chase camera has room to be. Absent on foot. */
  chaseM?: number;
  cart: Placed;
  /** One for each lake. */
  boats: Placed[];
  articles: (Placed & { serial: number })[];
  /** One end while the other is still to be picked. */
  tether: Vector3Tuple[];
}

export interface Aim {
  anchor: Anchor;
  surface: Surface;
  distanceM: number;
  /** The way the user looks, on the holder's axes. */
  gaze: Vector3Tuple;
}

/** What the displays show. */
export interface Status {
  seat: TravelMode;
  /** Null if nothing is in range, and in a vehicle. */
  aim: Aim | null;
  /** Null in the air, and in a vehicle. */
  underfoot: Surface | null;
  /** Of the feet above the land or water. */
  heightM: number;
  speedMps: number;
  /** Within reach, to get into. */
  nearby: TravelMode | null;
  /** What the cart is over. */
  cartSurface: CartSurface | null;
  /** Of the boat that the user is on. */
  helm: { throttle: number; isDocked: boolean; canDock: boolean } | null;
  tetherEnds: number;
  /** Why an action did nothing. */
  refusal: Phrase | null;
}

export interface ExploreUpdate {
  snapshots: Snapshot[];
  status: Status;
}
