// The summaries that the command line prints as JSON. docs/command-line.md gives the meaning of each key.

type PerAxis<Value> = Record<'vertical' | 'lateral' | 'longitudinal', Value>;
type Outcome = 'completed' | 'valleyed' | 'stopped' | 'ran-off-end' | 'timed-out';

export type Verdict = 'pass' | 'fail' | 'unjudged';

export interface Finding {
  rule: string;
  severity: 'error' | 'warning';
  message: string;
  hint: string;
  time_s: number;
  /** A recording's findings have a time, and no place. */
  distance_m?: number;
  section_id?: string;
  /** Null where it makes no difference. */
  row?: number | null;
  seat?: number | null;
  value: number;
  limit: number;
  unit: string;
  /** The guess that it rests on, such as an inferred launch. */
  assumed: string | null;
  /** The review's case, on whose clock the time is. */
  case?: string;
  /** True for a place that a failed ride never gets to. */
  unreached?: boolean;
  /** The name of the coaster that it is on. A recording's findings have none. */
  coaster?: string;
}

export interface NearMiss {
  time_s: number;
  kind: 'head-on' | 'crossing' | 'alongside';
  /** Between the cars, with their riders. */
  gap_m: number;
  closing_speed_mps: number;
  /** The middle of the gap. */
  x_m: number;
  y_m: number;
  z_m: number;
  /** Of each train's nearest car, which counts from 1 at the front. */
  places: { coaster: string; section: string; distance_m: number; car: number }[];
}

/** Two coasters that dispatch together. Each pair of values is in their order, and times are from the shared signal. */
export interface Race {
  coasters: string[];
  dispatch_s: number[];
  /** One for each pairing of loads, with the design's own first. */
  heats: {
    loads: ('empty' | 'full' | 'part')[];
    /** Null for a train that does not get round. */
    finish_s: (number | null)[];
    /** Null for a dead heat, or if neither gets round. */
    winner: string | null;
    margin_s: number | null;
    leads: { coaster: string; from_s: number; to_s: number }[];
    near_misses: NearMiss[];
    /** Where the trains touch. The other figures are as if they passed through each other. */
    collisions: NearMiss[];
  }[];
}

/** When a pump or a dead stretch begins and ends. A recording's have no place. */
export interface Stretch {
  start_s: number;
  end_s: number;
  start_m?: number;
  end_m?: number;
  /** The bottom of a pump's dip, or the middle of a dead stretch. */
  distance_m?: number;
  section_id?: string;
}

export interface Standing {
  /** Null for the late peak of a ride that fails. */
  value: number | null;
  /** Of the real rides. */
  min: number;
  median: number;
  max: number;
  /** How many of them have a lower figure, the same to one decimal, and a higher one. */
  rides: { below: number; level: number; above: number } | null;
}

type Measure =
  | 'highest_g'
  | 'lowest_g'
  | 'late_peak_g'
  | 'over_3g_s'
  | 'under_0g_s'
  | 'under_minus_half_g_s'
  | 'pumps'
  | 'intensity';

/** This has no bearing on the verdict. */
interface Advised {
  pumps: (Stretch & { time_s: number; dip_g: number; before_g: number; after_g: number })[];
  dead_stretches: Stretch[];
  real_rides: {
    count: number;
    credit: string;
    limits: string;
    /** Not all of a ride was measured, and the notes say why. */
    partial: boolean;
    notes: string[];
    measures: Record<Measure, Standing>;
  };
}

interface Judged {
  verdict: Verdict;
  /** What kept a check from running on the whole ride, as sentences. */
  unjudged: string[];
  duration_s: number;
  airtime_s: number;
  /** After the 5 Hz filter. */
  g: PerAxis<{ min: number; max: number }>;
  findings: Finding[];
  assumptions: string[];
}

export interface RideSummary extends Judged, Advised {
  kind: 'ride';
  /** The one that the figures are for. The verdict and the findings cover all the design's `coasters`. */
  coaster: string;
  coasters: string[];
  races: Race[];
  outcome: Outcome;
  closed: boolean;
  length_m: number;
  ride_time_s: number;
  /** Null if the ride is completed. */
  fails_at_s: number | null;
  max_speed_mps: number;
  inversions: number;
  ratings: { intensity: number; excitement: number; nausea: number };
  omissions: string[];
  statistics: {
    height_m: number;
    height_range_m: number;
    drops: { section: string; distance_m: number; height_m: number; angle_deg: number }[];
    mean_speed_mps: number;
    floater_s: number;
    ejector_s: number;
    max_jerk_gps: PerAxis<number>;
    max_roll_rate_dps: number;
  };
  /** Null if the train does not come home. */
  capacity: {
    trains: number;
    riders_per_hour: number;
    interval_s: number;
    limited_by: 'trains' | 'blocks' | 'dispatch';
    limiting_block: string | null;
    blocks: { name: string; start_m: number; end_m: number; occupied_s: number; least_interval_s: number }[];
    /** Those of a steady cycle or, if a fault stops the trains, those that are going on then. */
    waits: {
      train: number;
      block: string;
      for_train: number | null;
      for_section: string | null;
      start_s: number;
      duration_s: number | null;
    }[];
  } | null;
  /** With the `review` option. */
  review?: {
    cases: {
      case: string;
      outcome: Outcome;
      /** Only for a failed launch. */
      ending?: 'caught' | 'valleys' | 'no-rollback' | 'not-reached' | 'leaves-block' | 'hits-switch' | 'leaves-rails';
      errors: number;
      warnings: number;
    }[];
    crests: { section: string; distance_m: number; speed_mps: number; driven: boolean; case: string }[];
    brakes: {
      section: string;
      kind: string;
      distance_m: number;
      entry_speed_mps: number;
      slowest_speed_mps: number;
      release_speed_mps: number | null;
      case: string;
    }[];
  };
  /** With the `structure` option. */
  structure?: {
    /** Of the track and its supports, without footers. */
    mass_kg: number;
    /** On any one set of wheels. */
    max_wheel_load_kn: number;
    max_deflection_m: number;
    /** At 1 a member is at its allowable stress or buckling load. */
    max_utilisation: number;
  };
  /** With the `articles` option. */
  articles?: {
    article: string;
    mass_kg: number;
    releases: number;
    loose_s: number;
    landed: number;
    carried: number;
    rider_hits: number;
    station_hits: number;
    max_range_m: number | null;
    max_energy_j: number | null;
  };
}

export interface RecordingSummary extends Judged, Advised {
  kind: 'recording';
  ratings: { intensity: number };
  /** The app that wrote the file, as far as that can be told. */
  source: string;
  /** The rider's axes, on the phone's. */
  axes: { up: number[]; forward: number[] };
  kept_s: { from: number; to: number };
  doubts: string[];
}

interface Match {
  match: 'good' | 'fair' | 'poor';
  agreement: number;
  difference_g: PerAxis<{ rms: number; largest: number; time_s: number }>;
  doubts: string[];
}

interface Losses {
  friction: number;
  friction_model: 'constant' | 'load';
  drag_per_m: number;
  row: number;
}

export interface ComparisonSummary extends Match {
  kind: 'comparison';
  coasting_s: { simulated: number; recorded: number };
  driven_s: { simulated: number; recorded: number };
  design: Losses;
  /** Left out with `fit: false`. Null if none was found, and then `no_fit_reason` says why. */
  fit?:
    | (Match & Losses & { friction_margin: number; drag_margin_per_m: number; unexplained_g: number; certain: boolean })
    | null;
  no_fit_reason?: string;
  recording: RecordingSummary;
}
