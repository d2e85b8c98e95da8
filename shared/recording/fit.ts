// The friction and drag that explain a recording best.
import { type Report, type RideOptions, rideTrack } from '../analysis/report';
import type { TrackDesign } from '../design/design';
import type { Train } from '../design/settings';
import { roundTo } from '../math/scalar';
import { UNWATCHED } from '../progress';
import { dragLoadFactor, rowCount } from '../ride/train';
import { align, type RecordedForces } from './align';
import { type Losses, stretchesOf } from './coastingModel';
import { comparisonOf } from './compare';
import { LossSearch } from './lossSearch';

export type { Losses };

/** A fit is sure if twice the standard error of its friction is within this share of it. */
const SURE_WITHIN = 0.1;
/** However clean the recording, resampling and filtering it leave this share of doubt. */
const MODEL_ERROR = 0.015;
/** Vibration and a restless rider leave less than this unexplained. */
const LARGEST_SURE_MISS_G = 0.2;
const LARGEST_MISS_G = 0.45;
/** Wrong losses alone do not bring the agreement this low. */
const HOPELESS_AGREEMENT = 0.3;
const ROUNDS = 4;
/** Misses that agree to within this share are as good as the same. */
const SETTLED = 0.95;
/** Another row is believed only if it leaves this share of the miss, or less. */
const BETTER_ROW = 0.99;
/** Each try leaves this share of the losses of a train that does not get round. */
const EASED = 0.85;
const EASINGS = 10;

export interface Fit extends Losses {
  /** Two standard errors. */
  margins: Losses;
  /** The row in which the recording was most likely made. */
  row: number;
  /** What is left unexplained where the train coasts, as a root mean square. */
  missG: number;
  /** Empty if the fit is sure. */
  doubts: string[];
}

export type FitResult = { fit: Fit } | { fit: null; reason: string };

const UNEXPLAINED: FitResult = { fit: null, reason: 'No friction and drag make this design feel like the recording.' };

export interface Subject {
  design: TrackDesign;
  options: RideOptions;
  report: Report;
}

export function riddenWith(
  { design, options, report }: Subject,
  { friction, dragPerM }: Losses,
  row = report.row,
): Report {
  // An override gives the drag on the train as it is loaded.
  const train = { ...options.train, friction, dragPerM: dragPerM * dragLoadFactor(report.train) };
  return rideTrack(design, report.track, null, { ...options, train, row });
}

/** A design whose own losses stall it still has a track to fit. */
function completedRide(subject: Subject): Report {
  let ride = subject.report;
  for (let easing = 0; easing < EASINGS && ride.run.rollbackStep !== null; easing++) {
    ride = riddenWith(subject, { friction: EASED * ride.train.friction, dragPerM: EASED * ride.train.dragPerM });
  }
  return ride.run.rollbackStep === null ? ride : subject.report;
}

function searchOn(recorded: RecordedForces, ride: Report): LossSearch | null {
  const stretches = stretchesOf(recorded, ride, align(recorded, ride));
  if (stretches.length === 0) return null;
  const search = new LossSearch(ride, stretches, ride.row);
  search.matchPlaces();
  search.matchForces();
  // The first misses were large, and made the recording seem noisier than it is.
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

function doubtsAbout({ friction, margins, missG }: Omit<Fit, 'doubts'>, isCloseMatch: boolean): string[] {
  const doubts: string[] = [];
  if (margins.friction > SURE_WITHIN * friction) {
    doubts.push('The recording does not tell friction from drag well: more of one and less of the other would do too.');
  }
  if (missG > LARGEST_SURE_MISS_G || !isCloseMatch) {
    doubts.push('Much of the difference is not down to losses. The track may differ, or the phone may have moved.');
  }
  return doubts;
}

/** Unless the options name the row, it is found too. The drag is for a full train, as a design has it. */
export function fitLosses(recorded: RecordedForces, subject: Subject, onProgress = UNWATCHED): FitResult {
  onProgress({ stage: 'Aligning the recording', share: 0 });
  let ride = completedRide(subject);
  if (comparisonOf(recorded, ride).agreement < HOPELESS_AGREEMENT) return UNEXPLAINED;
  let search = searchOn(recorded, ride);
  if (!search) return { fit: null, reason: 'The recording shows no stretch in which the train coasts at speed.' };

  // With the losses more nearly right, the alignment is surer of where the coasting begins and ends.
  let getsRound = true;
  for (let round = 1; round <= ROUNDS; round++) {
    onProgress({ stage: 'Fitting friction and drag', share: round / (ROUNDS + 1) });
    if (round > 1 && subject.options.row === undefined) search = inBestRow(search, ride.train);
    const nearer = riddenWith(subject, search.losses, search.row);
    getsRound = nearer.run.rollbackStep === null;
    ride = completedRide({ ...subject, report: nearer });
    const next = searchOn(recorded, ride);
    const missG = search.missG();
    if (next && SETTLED * next.missG() < missG) search = next;
    if (round > 1 && search.missG() > SETTLED * missG) break;
  }
  const { match } = comparisonOf(recorded, ride);
  if (match === 'poor' || search.missG() > LARGEST_MISS_G) return UNEXPLAINED;

  const [{ friction, dragPerM }, errors] = [search.losses, search.errors()];
  const fit = {
    friction: roundTo(friction, 4),
    dragPerM: roundTo(dragPerM, 6),
    margins: { friction: marginOf(errors.friction, friction), dragPerM: marginOf(errors.dragPerM, dragPerM) },
    row: search.row,
    missG: search.missG(),
  };
  const stalls = getsRound
    ? []
    : ['With these losses the design’s train does not get round. Check its lifts, launches and brakes.'];
  return { fit: { ...fit, doubts: [...doubtsAbout(fit, match === 'good'), ...stalls] } };
}
