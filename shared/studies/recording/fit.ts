// The friction and drag that explain a recording best.
import { type Report, type RideOptions, rideTrack } from '../../analysis';
import { IGNORE_PROGRESS, type OnProgress, roundTo } from '../../core';
import type { TrackDesign } from '../../design';
import type { Train } from '../../dynamics';
import { dragLoadFactor, rowCount } from '../../dynamics';
import { align, type RecordedForces } from './align';
import { coastingSegmentsOf, frictionPerDragM, type LossCoefficients } from './coastingModel';
import { type Comparison, comparisonOf } from './compare';
import { LossSearch } from './lossSearch';

/** A fit is sure if twice the standard error of its friction is within this share of it. */
const SURE_WITHIN = 0.1;
/** However clean the recording, resampling and filtering it leave this relative error. */
const MODEL_ERROR = 0.015;
/** Vibration and a restless rider leave less than this unexplained. */
const LARGEST_SURE_MISS_G = 0.2;
const LARGEST_MISS_G = 0.45;
/** Wrong losses alone do not bring the agreement this low. */
const HOPELESS_AGREEMENT = 0.3;
const ROUNDS = 4;
/** The fit has converged once a round leaves more than this share of the residual. */
const CONVERGED = 0.95;
/** Another row is believed only if it leaves this share of the residual, or less. */
const BETTER_ROW = 0.99;
/** And likewise the friction model that the design does not have. */
const BETTER_MODEL = 0.98;
/** Each try leaves this share of the losses of a train that does not get round. */
const EASED = 0.85;
const EASINGS = 10;

/** Friction means something only beside its model. */
export type ModelledLosses = LossCoefficients & Pick<Train, 'frictionModel'>;

export interface Fit extends ModelledLosses {
  /** Two standard errors. */
  margins: LossCoefficients;
  /** The row in which the recording was most likely made. */
  row: number;
  /** What is left unexplained where the train coasts, as a root mean square. */
  missG: number;
  /** With these losses. If they do not bring the design's train round, with the nearest that do. */
  refitted: Pick<Comparison, 'match' | 'agreement' | 'differences'>;
  /** Empty if the fit is sure. */
  doubts: string[];
}

export type FitResult = { fit: Fit } | { fit: null; reason: string };

const UNEXPLAINED: FitResult = { fit: null, reason: 'No friction and drag make this design feel like the recording.' };

export interface FitSubject {
  design: TrackDesign;
  options: RideOptions;
  report: Report;
}

function riddenWith(
  { design, options, report }: FitSubject,
  { friction, dragPerM, frictionModel }: ModelledLosses,
  row = report.row,
): Report {
  // An override gives the drag on the train as it is loaded.
  const train = { ...options.train, frictionModel, friction, dragPerM: dragPerM * dragLoadFactor(report.train) };
  return rideTrack(design, report.track, null, { ...options, train, row });
}

/** A design whose own losses stall it still has a track to fit. */
function completedRide(subject: FitSubject): Report {
  let ride = subject.report;
  for (let easing = 0; easing < EASINGS && ride.run.rollbackStep !== null; easing++) {
    const { frictionModel, friction, dragPerM } = ride.train;
    ride = riddenWith(subject, { frictionModel, friction: EASED * friction, dragPerM: EASED * dragPerM });
  }
  return ride.run.rollbackStep === null ? ride : subject.report;
}

function searchOn(recorded: RecordedForces, ride: Report): LossSearch | null {
  const segments = coastingSegmentsOf(recorded, ride, align(recorded, ride));
  if (segments.length === 0) return null;
  const search = new LossSearch(ride, segments, ride.row);
  search.matchPlaces();
  search.matchForces();
  // The first residuals were large, and made the recording seem noisier than it is.
  search.matchForces();
  return search;
}

/** Moves to the next row or the next car for as long as that helps. */
function inBestRow(best: LossSearch, train: Train, tried = new Set([best.row])): LossSearch {
  for (const row of [1, -1, train.rowsPerCar, -train.rowsPerCar].map((stride) => best.row + stride)) {
    if (row < 1 || row > rowCount(train) || tried.has(row)) continue;
    tried.add(row);
    const next = best.inRow(row);
    next.matchForces();
    if (next.missG() < BETTER_ROW * best.missG()) return inBestRow(next, train, tried);
  }
  return best;
}

const marginOf = (error: number, value: number): number => 2 * Math.hypot(error, MODEL_ERROR * value);

function doubtsAbout({ friction, dragPerM, margins, missG }: Omit<Fit, 'doubts'>, isCloseMatch: boolean): string[] {
  const doubts: string[] = [];
  if (margins.friction > SURE_WITHIN * friction) {
    doubts.push('The recording does not tell friction from drag well: more of one and less of the other would do too.');
  }
  if (friction === 0 || dragPerM === 0) {
    const [floored, other] = friction === 0 ? ['Friction', 'drag'] : ['Air drag', 'friction'];
    doubts.push(
      `${floored} ended at zero, the least that it can be, so the margins do not hold and ${other} may be off.`,
    );
  }
  if (missG > LARGEST_SURE_MISS_G || !isCloseMatch) {
    doubts.push('Much of the difference is not down to losses. The track may differ, or the phone may have moved.');
  }
  return doubts;
}

interface ConvergedFit {
  search: LossSearch;
  /** With the losses that were found, or lighter ones if those do not get round. */
  ride: Report;
  getsRound: boolean;
}

/** With the losses more nearly right, the alignment is surer of where the coasting begins and ends. */
function converge(
  recorded: RecordedForces,
  subject: FitSubject,
  start: Report,
  onRound: (share: number) => void,
): ConvergedFit | null {
  let [search, ride, getsRound] = [searchOn(recorded, start), start, true];
  if (!search) return null;
  for (let round = 1; round <= ROUNDS; round++) {
    onRound(round / (ROUNDS + 1));
    if (round > 1 && subject.options.row === undefined) search = inBestRow(search, ride.train);
    const nearer = riddenWith(subject, { ...search.losses, frictionModel: start.train.frictionModel }, search.row);
    getsRound = nearer.run.rollbackStep === null;
    ride = completedRide({ ...subject, report: nearer });
    const next = searchOn(recorded, ride);
    const missG = search.missG();
    if (next && CONVERGED * next.missG() < missG) search = next;
    if (round > 1 && search.missG() > CONVERGED * missG) break;
  }
  return { search, ride, getsRound };
}

/** The same ride under the other friction model, with the friction that costs it as much energy. */
function inOtherModel(subject: FitSubject, ride: Report): Report {
  const frictionModel = ride.train.frictionModel === 'load' ? 'constant' : 'load';
  const ratio = frictionPerDragM({ ...ride, train: { ...ride.train, frictionModel } }) / frictionPerDragM(ride);
  const losses = { frictionModel, friction: ratio * ride.train.friction, dragPerM: ride.train.dragPerM } as const;
  return completedRide({ ...subject, report: riddenWith(subject, losses, ride.row) });
}

function inBetterModel(
  recorded: RecordedForces,
  subject: FitSubject,
  start: Report,
  onProgress: OnProgress,
): ConvergedFit | null {
  const own = converge(recorded, subject, start, (share) =>
    onProgress({ stage: 'Fitting friction and drag', share: share / 2 }),
  );
  if (!own || subject.options.train?.frictionModel) return own;
  const other = converge(recorded, subject, inOtherModel(subject, own.ride), (share) =>
    onProgress({ stage: 'Trying the other friction model', share: (1 + share) / 2 }),
  );
  return other && other.search.missG() < BETTER_MODEL * own.search.missG() ? other : own;
}

/** The row and the friction model are found too, unless the options name them. The drag is for a full train. */
export function fitLosses(recorded: RecordedForces, subject: FitSubject, onProgress = IGNORE_PROGRESS): FitResult {
  onProgress({ stage: 'Aligning the recording', share: 0 });
  const start = completedRide(subject);
  if (comparisonOf(recorded, start).agreement < HOPELESS_AGREEMENT) return UNEXPLAINED;
  const converged = inBetterModel(recorded, subject, start, onProgress);
  if (!converged) return { fit: null, reason: 'The recording shows no stretch in which the train coasts at speed.' };
  const { search, ride, getsRound } = converged;
  const { match, agreement, differences } = comparisonOf(recorded, ride);
  if (match === 'poor' || search.missG() > LARGEST_MISS_G) return UNEXPLAINED;

  const [{ friction, dragPerM }, errors] = [search.losses, search.errors()];
  const fit = {
    frictionModel: ride.train.frictionModel,
    friction: roundTo(friction, 4),
    dragPerM: roundTo(dragPerM, 6),
    margins: { friction: marginOf(errors.friction, friction), dragPerM: marginOf(errors.dragPerM, dragPerM) },
    row: search.row,
    missG: search.missG(),
    refitted: { match, agreement, differences },
  };
  const stalls = getsRound
    ? []
    : ['With these losses the design’s train does not get round. Check its lifts, launches and brakes.'];
  return { fit: { ...fit, doubts: [...doubtsAbout(fit, match === 'good'), ...stalls] } };
}
