// What a solver can be asked for.
import { AMPLE_GAP_M, type GapKind } from '../../analysis';
import { MAX_COORDINATE_M, MAX_TRACK_LENGTH_M, type NumberField, numberField, type Unit } from '../../core';

export const MAX_GOALS = 6;
/** In place of a section's id, for a goal that asks for room. */
export const WHOLE_TRACK = '';

interface Measure extends NumberField {
  /** A goal counts as met within this. */
  tolerance: number;
  needsRide: boolean;
}

type Bounds = [min: number, max: number];

const TOLERANCES: Partial<Record<Unit, number>> = { m: 0.01, '°': 0.05, 'm/s': 0.02, g: 0.01 };

function measure(label: string, unit: Unit, [min, max]: Bounds, hint: string): Measure {
  const field = numberField({ label, hint, unit, min, max, step: unit === 'g' ? 0.1 : 1, initial: 0 });
  return { ...field, tolerance: TOLERANCES[unit] ?? 0, needsRide: unit === 'g' || unit === 'm/s' };
}

const PLACE: Bounds = [-MAX_COORDINATE_M, MAX_COORDINATE_M];
const SPEED: Bounds = [0, 150];
const FORCE: Bounds = [-15, 15];

const SECTION_MEASURES = {
  exitHeight: measure('Exit height', 'm', PLACE, 'As in the inspector: that of the rails, if they were upright.'),
  exitPitch: measure('Exit pitch', '°', [-180, 180], 'Positive climbs.'),
  exitHeading: measure('Exit heading', '°', [-360, 360], 'Clockwise from north, seen from above.'),
  exitBank: measure('Exit bank', '°', [-180, 180], 'Positive leans to the rider’s right.'),
  exitEast: measure('Exit position, east', 'm', PLACE, 'Of the rails, along the X axis.'),
  exitSouth: measure('Exit position, south', 'm', PLACE, 'Of the rails, along the Z axis.'),
  topHeight: measure('Highest point', 'm', PLACE, 'Of the rails.'),
  bottomHeight: measure('Lowest point', 'm', PLACE, 'Of the rails.'),
  length: measure('Length', 'm', [0, MAX_TRACK_LENGTH_M], 'Along the rails.'),
  crestSpeed: measure('Speed at the crest', 'm/s', SPEED, 'As the row passes the highest point.'),
  exitSpeed: measure('Exit speed', 'm/s', SPEED, 'As the row leaves the section.'),
  peakVertical: measure('Most vertical g', 'g', FORCE, 'For the row, on the car’s axes.'),
  leastVertical: measure('Least vertical g', 'g', FORCE, 'For the row, on the car’s axes.'),
  peakLateral: measure('Most lateral g', 'g', [0, 15], 'For the row, either way.'),
};

function gapMeasure(label: string, max: number, kinds: GapKind[], hint: string): Measure & { kinds: GapKind[] } {
  return { ...measure(label, 'm', [0, max], hint), step: 0.1, initial: AMPLE_GAP_M, kinds };
}

/** A goal for one of these is met by that much room or more. */
export const GAP_MEASURES = {
  clearance: gapMeasure(
    'Clear by',
    5,
    ['track', 'station', 'coaster', 'scenery'],
    'From the track and its riders’ reach to other track, stations, coasters and scenery.',
  ),
  insidePlot: gapMeasure(
    'Inside the plot by',
    100,
    ['boundary', 'heightCap'],
    'From the track and its riders’ reach to the boundary and the height cap.',
  ),
  aboveGround: gapMeasure(
    'Above the ground by',
    100,
    ['ground'],
    'From the lowest of the track and its riders’ reach.',
  ),
};

export const MEASURES = { ...SECTION_MEASURES, ...GAP_MEASURES };

export type MeasureName = keyof typeof MEASURES;
export type GapMeasureName = keyof typeof GAP_MEASURES;

export const isGapMeasure = (name: MeasureName): name is GapMeasureName => name in GAP_MEASURES;

export interface Goal {
  sectionId: string;
  measure: MeasureName;
  target: number;
}

export const isGapGoal = (goal: Goal): goal is Goal & { measure: GapMeasureName } => isGapMeasure(goal.measure);

/** Null where the row never gets that far. */
export type SectionFigures = Record<keyof typeof SECTION_MEASURES, number | null>;

/** The whole track has only gaps, and a design with no plot has no gap to that. */
export type Measurements = Partial<Record<MeasureName, number | null>>;
