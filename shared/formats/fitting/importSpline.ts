// Turns another program's spline into a design that can be ridden, and says what was assumed.

import type { Track } from '../../build';
import { buildTrack } from '../../build';
import { IGNORE_PROGRESS, InputError, initialValues, MAX_NAME_LENGTH, metres, phrase, roundUp } from '../../core';
import { createDesign, createSection, type TrackDesign } from '../../design';
import { TRAIN_FIELDS, TRAIN_PRESETS, type Train } from '../../dynamics';
import type { BankedPoint } from '../../geometry';
import { type ControlPoint, type Line, pathThrough, ShapeError } from '../../sections';
import { addInferredDevices, closeGap, describeTrain, raiseAboveGround } from './completeRide';
import { controlPointsFor } from './controlPoints';
import { IMPORT_FIELDS, type Imported, type ImportOptions, withInferenceDefaults } from './importOptions';
import { tightestRadiusM } from './measures';
import { startAtFrame } from './startAtFrame';

/** Close to what NoLimits 2 and FVD++ layouts are designed with. Heavier losses stall them. */
const FOREIGN_TRAIN: Train = {
  ...initialValues(TRAIN_FIELDS),
  cars: 6,
  heartlineM: 1.1,
  frictionModel: 'constant',
  friction: 0.03,
  dragPerM: 2e-5,
};

const SMOOTHING = { firstTryM: 2, growth: 1.4 };
/** Tighter bends could be built, but would fold the rails up once they were banked. */
const MIN_DRAWN_RADIUS_M = 0.8;

/** What differs from one format to another. */
export interface SplineTraits {
  /** Points drawn by hand are smoothed until rails can follow them. In an export, a kink is a mistyped row. */
  isHandDrawn?: boolean;
  /** Whether the file's heights are not measured from the ground. */
  isUngrounded?: boolean;
  /** Whether the caller adds the devices itself, and then says what the train is. */
  isDrivenLater?: boolean;
}

/** Makes the points the design's first section, and starts it where they do. */
export function layPoints(design: TrackDesign, points: ControlPoint[], line: Line): void {
  const { devices = [] } = design.sections[0] ?? {};
  design.sections[0] = { ...createSection('imported', { line, points, devices }), id: 's1' };
  const first = pathThrough(points).frameAt(0);
  design.start = startAtFrame(first, line === 'rails' ? 0 : design.designedFor.heartlineM, design.start.speedMps);
}

/** Null if the track has a kink. */
function builtThrough(rows: readonly BankedPoint[], design: TrackDesign, line: Line, smoothingM: number): Track | null {
  try {
    layPoints(design, controlPointsFor(rows, smoothingM), line);
  } catch (error) {
    if (error instanceof ShapeError) return null;
    throw error;
  }
  const { track, problem } = buildTrack(design);
  return problem ? null : track;
}

function layRows(
  imported: Imported,
  rows: readonly BankedPoint[],
  line: Line,
  wantedM: number,
  mayGrow = false,
): Track {
  for (let smoothingM = wantedM; smoothingM <= IMPORT_FIELDS.smoothingM.max; ) {
    const built = builtThrough(rows, imported.design.tracks[0], line, smoothingM);
    const track = built && mayGrow && tightestRadiusM(built.bones) < MIN_DRAWN_RADIUS_M ? null : built;
    if (track && smoothingM > wantedM) {
      const cause = 'since some bends are too tight for rails at this size';
      imported.omissions.push(phrase`Detail shorter than ${metres(smoothingM)} is smoothed away, ${cause}.`);
    }
    imported.answers.smoothingM = smoothingM;
    if (track) return track;
    if (!mayGrow) break;
    smoothingM = roundUp(Math.max(SMOOTHING.firstTryM, SMOOTHING.growth * smoothingM), 0.5);
  }
  const advice = mayGrow ? 'Are the points in order, and the units right?' : 'Is a row mistyped?';
  throw new InputError(`the track has a kink too sharp to carry rails. ${advice}`);
}

export function importSpline(
  rows: readonly BankedPoint[],
  name: string,
  options: ImportOptions,
  traits: SplineTraits = {},
): Imported {
  const { line = 'rails', onProgress = IGNORE_PROGRESS } = options;
  const { closesGap, infersDevices = true, isRaised = traits.isUngrounded ?? false } = withInferenceDefaults(options);
  const givenHeartlineM = options.train?.heartlineM ?? options.heartlineM;
  const heartlineM = givenHeartlineM ?? FOREIGN_TRAIN.heartlineM;
  const carStyle = heartlineM < 0 ? TRAIN_PRESETS.inverted.train.carStyle : FOREIGN_TRAIN.carStyle;
  const train = { ...FOREIGN_TRAIN, carStyle, ...options.train, heartlineM };
  const design = createDesign(name.slice(0, MAX_NAME_LENGTH), {
    designedFor: { heartlineM },
    train,
  });
  const imported: Imported = { design, assumptions: [], omissions: [], answers: { line, heartlineM, infersDevices } };
  const { assumptions } = imported;
  if (!options.infersNothing) {
    if (!options.line) assumptions.push('The points are the centre of the rails, not the heartline.');
    if (givenHeartlineM === undefined)
      assumptions.push(
        phrase`Riders sit above the rails, with a heartline of ${metres(heartlineM)}. An inverted coaster’s is negative.`,
      );
  }

  onProgress({ stage: 'Fitting the track', share: 0.3 });
  const laid = layRows(imported, rows, line, options.smoothingM ?? 0, traits.isHandDrawn);
  onProgress({ stage: 'Joining the ends', share: 0.5 });
  const track = closeGap(imported, laid, closesGap);
  raiseAboveGround(imported, track, isRaised);
  onProgress({ stage: 'Placing the devices', share: 0.6 });
  if (infersDevices) assumptions.push(...addInferredDevices(design.tracks[0], track, options.train));
  else if (!options.infersNothing && !traits.isDrivenLater) assumptions.push(describeTrain(train));
  return imported;
}
