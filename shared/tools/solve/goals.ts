// What a solver can be asked for.
import { MAX_COORDINATE_M, MAX_TRACK_LENGTH_M, type NumberField, numberField, type Unit } from '../../core';

export const MAX_GOALS = 6;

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

export const MEASURES = {
  exitHeight: measure('Exit height', 'm', PLACE, 'Of the rails, measured as the start’s height is.'),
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

export type MeasureName = keyof typeof MEASURES;

export interface Goal {
  sectionId: string;
  measure: MeasureName;
  target: number;
}

/** Null where the row never gets that far. */
export type Measurements = Record<MeasureName, number | null>;
