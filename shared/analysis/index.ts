// Rules, rider limits, ratings, channels and the review.

export { afterWaterAt } from './afterWater';
export { CarSeats } from './CarSeats';
export type { BlockUse, Capacity } from './capacity';
export { type Details, detailsOf, ratingsExplainedFor, type SeatCurves } from './details';
export type { ExplainedRating } from './explainRatings';
export { axesOf, createFault, type Fault, guessedDeviceIn, isAboutTrains, isError, isFixable } from './fault';
export { describeDevice, describeFault, type FaultWords, hintFor, wordFault } from './faultWording';
export { FILTER_RINGING_S, lowPass, lowPassForces, withoutLag } from './filter';
export { type AnyFinding, type Finding, namedPlace, type Place, placeOf, timeReachingS } from './finding';
export { findingsOf } from './findings';
export { guessedDeviceOf } from './guesses';
export { peakLimitG, restraintOf } from './limits/curves';
export type { DurationPlot, EllipsePlot, LimitPlots, Point } from './limits/plots';
export { LIMITS_EDITION, RESTRAINTS, type Restraint, SIGNS } from './limits/riderLimits';
export { AFTER_LONG_AIRTIME, LIMITS_SOURCE, shownPercent, WITHIN_LIMITS } from './limits/wording';
export { type BrakePass, brakeFinding, type CrestPass, crestFinding, LEAST_CREST_MPS } from './margins';
export { describeFiguresEnd, describeOutcome, describeSeat } from './outcomes';
export { BAND_WIDTH, BANDS, bandOf, RATING_LABELS, RATING_NAMES, RATINGS_CAVEAT, type Ratings } from './ratings';
export {
  analyseRecording,
  type RecordedFinding,
  type Recording,
  type RecordingReport,
} from './recording/analyseRecording';
export { gapsIn, lengthS } from './recording/gaps';
export {
  blocksIn,
  COARSE_HZ,
  coarseOf,
  describeTime,
  durationOf,
  forcesIn,
  GAP_S,
  isMeasured,
  mapTriple,
  meanOf,
  medianOf,
  type Period,
  quantileOf,
  type Run,
  restingSizeOf,
  runsWhere,
  type Samples,
  smoothed,
  stepsOf,
  type Triple,
  valueAt,
  withGaps,
} from './recording/signal';
export {
  analyse,
  type Report,
  type RideOptions,
  rideTrack,
  rowOfSensor,
  type SeatRide,
  type Summary,
  seatRideOf,
  sensorRideOf,
  trackToRide,
} from './report';
export {
  AS_DESIGNED,
  type ReviewCase,
  type ReviewSubject,
  type Running,
  reviewCasesOf,
  reviewSubjectOf,
  trainRunning,
} from './review/cases';
export { beyond, type CaseRow, faultKeyOf, type InCase, type Review, review, reviewOf } from './review/review';
export { type CaseResult, runReviewCase } from './review/runCase';
export { RULE_NAMES, type RuleName, ruleOf } from './rules';
export { conveyorHint } from './rules/journeyRules';
export { depth } from './rules/rule';
export { limitFindingsOf, type SeatedRide } from './seats';
export { type SectionRow, sectionTableOf } from './sectionTable';
export type { ForceEnvelope, Spread } from './spread';
export { type Drop, heightsOf, type Peak, type Statistics, statisticsOf } from './statistics';
export { type Judged, unjudgedOf, type Verdict, verdictOf } from './verdict';
export { draftViewOf, rideViewOf } from './views/rideView';
export type { Channel, CurvesView, DraftView, ExitView, FeltView, RideView, SectionView } from './views/views';
