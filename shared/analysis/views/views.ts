// What the views draw.

import type { Sensor } from '../../design';
import type { Axis, CarPlaces, DrawnZone, EnergyBudget, LoadColumns, Network, TrackMoves, Train } from '../../dynamics';
import type { Bones } from '../../geometry';
import type { BuiltCurves, Over } from '../../sections';
import type { Summary } from '../report/report';
import type { GapView } from './gapViews';

type Channel = 'vertical' | 'lateral' | 'longitudinal' | 'speed' | 'rollRate' | 'intensity';

/** What a row goes through in one section, on the car's axes, with an entry for each step. */
export interface FeltView {
  /** Where it is on the section's curves. */
  places: Float32Array;
  timesS: Float32Array;
  speedMps: Float32Array;
  verticalG: Float32Array;
  lateralG: Float32Array;
  rollRateDps: Float32Array;
}

/** How a section ends, on the heartline. */
export interface ExitView {
  heightM: number;
  pitchDeg: number;
  headingDeg: number;
  bankDeg: number;
  /** Null if the row never gets there. */
  speedMps: number | null;
}

export interface CurvesView extends BuiltCurves {
  /** What the places are measured in. */
  over: Over;
  exit: ExitView;
  /** The row of the riding train that the curves apply to. */
  row: number;
  /** The train goes through it backwards. Left and right, in the curves and in `felt`, are those of the track. */
  isBackwards: boolean;
  felt: FeltView;
  /**
   * The largest difference between what the row feels and a force section's curves; null if there is nothing to
   * compare.
   */
  offCurvesG: number | null;
}

export interface SectionView {
  id: string;
  startM: number;
  endM: number;
  entryHeadingRad: number;
  /** As the reported row first enters it; null if it never does. */
  entry: { timeS: number; speedMps: number } | null;
  curves?: CurvesView;
}

/** A stretch in which the reported seat is past a rider limit. */
export interface BreachView {
  axes: Axis[];
  startS: number;
  endS: number;
}

export interface RideView {
  bones: Bones;
  sections: SectionView[];
  zones: DrawnZone[];
  gaps: GapView[];
  train: Train;
  /** The line that the track was shaped around. */
  heartlineM: number;
  /** Only for track with switches or moving track: what it has, and what they do during the run. */
  network?: Network;
  moves?: TrackMoves;
  row: number;
  /** From 1 at the left of the car; null for its centre line. */
  seat: number | null;
  /** The accelerometer that the channels are for, if they are not for that seat. */
  sensor?: Sensor;
  /** One entry for each step. */
  frontM: Float64Array;
  /** The same for each of the circuit's other trains. Beside other coasters, they go on until all are at rest. */
  otherFrontsM: Float64Array[];
  /** For cars that spin or float: each train's, the ridden one first. */
  cars?: CarPlaces[][];
  /** Of the reported row's car, if it spins. */
  spinRateDps?: Float32Array;
  rowDistanceM: Float32Array;
  channels: Record<Channel, Float32Array>;
  breaches: BreachView[];
  /** The row's airtime so far. */
  airtimeS: Float32Array;
  energy: EnergyBudget;
  loads: LoadColumns;
  /** For each bone, the step at which the row passes it fastest; −1 where it never does. */
  stepAtBone: Int32Array;
  summary: Summary;
}

/** A ride in the middle of a drag, without what only the head-up display and the sound need. */
export type DraftView = Omit<RideView, 'airtimeS' | 'energy' | 'loads'>;
