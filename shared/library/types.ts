// The library's arguments and results. They are a promise to its users: add to them, but never rename or remove.
// They are written out, and name nothing of the engine's, so that the engine can change and the package needs no other
// package's types. The compiler checks them against the engine where index.ts joins the two.
import type { ComparisonSummary, RecordingSummary, RideSummary } from './summaries.ts';

type Line = 'rails' | 'heartline';
type Dialect = 'comma' | 'semicolon';
/** A column's name, or its number from 1. */
type Column = string | number;
/** One of the phone's axes, or a time in seconds at which the force shows the direction. */
type PhoneAxis = 'x' | '-x' | 'y' | '-y' | 'z' | '-z' | number;

/** The command line's import and recording options. Whatever is left out is found from the file. */
export interface OpenOptions {
  /** The file's name. An imported track and a recording's reports are named after it. */
  name?: string;

  /** The line that another program's points lie on. */
  spline?: Line;
  /** In metres above the rails, and negative for an inverted coaster. */
  heartline?: number;
  units?: 'm' | 'ft' | 'cm' | 'in' | 'mm';
  scale?: number;
  up?: 'x' | 'y' | 'z';
  /** Bumps shorter than this many metres are smoothed away. */
  smoothing?: number;
  /** Widen the bends of a list of points that are too tight for riders. */
  ease?: boolean;
  /** Join the ends of the track. */
  closeGap?: boolean;
  /** Add a station, lifts, launches and brakes. */
  devices?: boolean;
  /** Lift the track clear of the ground. */
  raise?: boolean;
  /** Which of an FVD++ project's tracks, from 1. */
  track?: number;
  /** Keep every FVD++ section as a spline. */
  splines?: boolean;

  timeColumn?: Column;
  forceColumns?: [x: Column, y: Column, z: Column];
  /** In hertz, for rows that have no times. */
  sampleRate?: number;
  timeUnit?: 's' | 'ms' | 'us' | 'ns' | 'min' | 'h' | 'd';
  forceUnit?: 'g' | 'm/s2' | 'ft/s2' | 'mg' | 'counts';
  phoneUp?: PhoneAxis;
  phoneForward?: PhoneAxis;
  seating?: 'forward' | 'backward' | 'flying';
  /** Swap left and right. */
  mirror?: boolean;
  /** Cut the waiting, cut nothing, or keep these seconds. */
  trim?: 'waiting' | 'none' | { startS: number; endS: number };
}

/** The command line's ride options. They change the train and how it starts, never a design's rails. */
export interface RideOptions {
  /** The name of the coaster to report. The default is the design's own `coaster`. */
  coaster?: string;
  /** Start on the track's first point at this many metres a second. */
  speed?: number;
  /** Of one row each. */
  cars?: number;
  /** In metres. */
  carLength?: number;
  /** The row to report, from 1 at the front. The default is the middle one. */
  row?: number;
  /** The seat to report, from 1 at the left. The default is the centre line. */
  seat?: number;
  trains?: number;
  /** Seconds in the station. */
  dwell?: number;
  /** Metres above the rails at which forces are measured. */
  heartline?: number;
  friction?: number;
  frictionModel?: 'constant' | 'load';
  /** The train slows by this times its speed squared, in 1/m. */
  drag?: number;
}

export interface AnalyzeOptions extends RideOptions {
  /** The name of a pinned sensor, to report in place of a row and a seat. */
  sensor?: string;
  /** Also try empty and full trains, low and high friction, and restarts from block brakes. */
  review?: boolean;
  /** Also work out the loads on the track, its supports and their footers. */
  structure?: boolean;
  /** Also study where loose articles land. */
  articles?: boolean;
  /** Study this article in place of the design's own. */
  article?: 'phone' | 'keys' | 'wallet' | 'camera' | 'shoe' | 'cap' | 'bottle' | 'ball';
  /** Chooses the limits for a recording. A design's train has its own. */
  restraint?: 'lapBar' | 'shoulder' | 'prone';
}

export interface CompareOptions extends RideOptions {
  /** Find the friction and drag that explain the recording best. The default is true. */
  fit?: boolean;
}

/** Fields by their names in a .coaster file. */
export type Values = Readonly<Record<string, unknown>>;

export interface Section extends Values {
  readonly id: string;
  readonly kind: string;
  readonly name: string;
  readonly devices: readonly (Values & { readonly kind: string })[];
}

export type SettingsGroup = 'train' | 'start' | 'operation' | 'look' | 'plot' | 'designedFor';

/** Each is its file's extension. `csv` is a NoLimits 2 spline. */
export type ExportFormat = 'coaster' | 'csv' | 'nl2elem' | 'glb';

export interface ExportOptions {
  /** The line to write. The default is the rails. */
  spline?: Line;
  /** Metres between the rows of a spline. The default is 0.25. */
  spacing?: number;
  /** Metres above the rails, if not the design's own. */
  heartline?: number;
  /** The name of the only coaster to write. */
  coaster?: string;
}

/** Where a coaster's rails begin, in metres, and which way they head. What is left out stays as it is. */
export interface CoasterPlace {
  xM?: number;
  yM?: number;
  zM?: number;
  headingDeg?: number;
}

export interface ExportedFile {
  bytes: Uint8Array;
  /** What the format cannot hold, as sentences. */
  omissions: string[];
}

export interface PieceOptions {
  /** The force that it is to give, by name or in g. The default is classic. */
  force?: 'gentle' | 'classic' | 'intense' | number;
  /** The default is right. */
  side?: 'left' | 'right';
  /** The section that it follows, if it is not to go at the open end. */
  after?: string;
}

/** A design never changes. Each edit returns a new one, and picks out a section by its id or its name. */
export interface Design {
  readonly kind: 'design';
  readonly name: string;
  /** The names of its coasters. A lone one goes by the design's name. */
  readonly coasters: readonly string[];
  /** The picked one, at first the first. `sections`, the edits and the figures of an analysis are its own. */
  readonly coaster: string;
  readonly sections: readonly Section[];
  /** What an imported file left unsaid, as sentences. */
  readonly assumptions: readonly string[];
  /** What could not be carried over from it. */
  readonly omissions: readonly string[];
  /** Adds a section at the open end, or after another. A field that is left out has its usual value. */
  add(kind: string, values?: Values, options?: { after?: string }): Design;
  /** Adds a piece of the palette, sized for the train as it arrives. `values` then override its fields. */
  addPiece(piece: string, values?: Values, options?: PieceOptions): Design;
  /** Changes some of a section's fields. `devices` replaces all its devices. */
  change(section: string, values: Values): Design;
  remove(section: string): Design;
  /** Changes some of the settings in a group. */
  set(group: SettingsGroup, values: Values): Design;
  /** Adds the way back to the station, with brakes if they are needed. */
  closeCircuit(): Design;
  /** The same design with another coaster picked. */
  pick(coaster: string): Design;
  /** Adds a coaster with no sections, clear of the others, and picks it. */
  addCoaster(name: string): Design;
  /** Adds a copy of the picked coaster, or its mirror image, clear of the others, and picks it. */
  duplicateCoaster(name: string, options?: { mirror?: boolean }): Design;
  /** Adds all the coasters of another design, clear of this one's, and picks the first of them. */
  insertCoasters(other: Design): Design;
  renameCoaster(name: string): Design;
  /** Carries the picked coaster to another place, with its shape unchanged. */
  placeCoaster(place: CoasterPlace): Design;
  /** Removes the picked coaster, and picks another. */
  removeCoaster(): Design;
  export(format: ExportFormat, options?: ExportOptions): Promise<ExportedFile>;
  /** A copy of the whole design, as a .coaster file holds it. */
  toJSON(): Record<string, unknown>;
}

export interface Recording {
  readonly kind: 'recording';
  readonly name: string;
  /** How the file was read, as sentences. */
  readonly assumptions: readonly string[];
}

type Numbers<Name extends string> = Record<Name, Float64Array>;
type ForceColumn = `g_${'vertical' | 'lateral' | 'longitudinal'}${'' | '_filtered'}`;

/** The columns of the CSV report, with an entry for each 1/60 s. */
export type RecordingColumns = Numbers<'time_s' | 'intensity' | ForceColumn>;

/** A spinning car and a boat have the optional ones. */
export type RideColumns = RecordingColumns &
  Numbers<'distance_m' | 'speed_mps' | 'x_m' | 'y_m' | 'z_m' | 'roll_rate_dps'> &
  Partial<Numbers<'spin_rate_dps' | 'spin_deg' | 'heave_m' | 'boat_pitch_deg' | 'boat_roll_deg' | 'immersion_m'>> & {
    section: string[];
  };

/** All but `calculix`, `html` and `text` are CSV. */
export type ReportKind =
  | 'forces'
  | 'allSeats'
  | 'sections'
  | 'findings'
  | 'landings'
  | 'footers'
  | 'members'
  | 'bill'
  | 'wheels'
  | 'calculix'
  | 'html'
  | 'text';

export interface ReportOptions {
  /** Of a CSV. `semicolon` has decimal commas. */
  dialect?: Dialect;
  /** Of the HTML report. */
  units?: 'metric' | 'imperial';
}

export interface Analysis<Summary = RideSummary | RecordingSummary, Columns = RideColumns | RecordingColumns> {
  /** Equal to what `camelback analyze --json` prints. */
  summary: Summary;
  /** New arrays on every call, with numbers that are not rounded. */
  columns(): Columns;
  report(kind: ReportKind, options?: ReportOptions): string;
}

export interface Comparison {
  /** Equal to what `camelback compare --json` prints. */
  summary: ComparisonSummary;
  /** Both sets of forces, and their difference. */
  csv(options?: { dialect?: Dialect }): string;
}
