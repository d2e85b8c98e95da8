// What the views draw.
import type { Summary } from './analysis/report';
import type { Train } from './design/settings';
import type { DeviceKindName } from './ride/devices';
import type { EnergyBudget } from './ride/energyBudget';
import type { LoadColumns } from './ride/loadColumns';
import type { Axis } from './ride/seatForces';
import type { Bones } from './track/bones';

export type Channel = 'vertical' | 'lateral' | 'longitudinal' | 'speed' | 'rollRate' | 'intensity';

export interface SectionView {
  id: string;
  startM: number;
  endM: number;
  entryHeadingRad: number;
  /** As the reported row first enters it; null if it never does. */
  entry: { timeS: number; speedMps: number } | null;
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
  zones: { kind: DeviceKindName; startM: number; endM: number }[];
  train: Train;
  /** The line that the track was shaped around. */
  heartlineM: number;
  row: number;
  /** From 1 at the left of the car; null for its centre line. */
  seat: number | null;
  /** One entry for each step. */
  frontM: Float64Array;
  /** The same for each of the circuit's other trains. */
  otherFrontsM: Float64Array[];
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
