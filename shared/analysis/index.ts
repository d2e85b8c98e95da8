// Rules, rider limits, ratings, channels and the review.
export { ADVICE_TITLES, type Advice, type AdviceKind, adviceIn, type TrackAdvice } from './character/advice';
export type { Character, Pump, TrackPeriod } from './character/character';
export {
  type CharacterMeasure,
  MEASURE_NAMES,
  REAL_RIDES,
  REAL_RIDES_CREDIT,
  REAL_RIDES_LIMITS,
  type RealRide,
} from './character/realRides';
export type { AmongRealRides, Standing } from './character/standing';
export { afterWaterAt } from './checks/afterWater';
export type { BlockUse } from './checks/blockUse';
export type { Capacity } from './checks/capacity';
export { journeyFindingsOf } from './checks/journey';
export { type BrakePass, brakeFinding, type CrestPass, crestFinding, LEAST_CREST_MPS } from './checks/margins';
export { limitFindingsOf } from './checks/riderLimits';
export { type TimedBlock, type TimedWait, type Timetable, waitsToListOf } from './checks/timetable';
export {
  type Gap,
  type GapKind,
  ridersAndTrack,
  type SitedTrack,
  type StandingTrack,
  sitedTrackOf,
  type Way,
} from './clearance/gap';
export { AMPLE_GAP_M, gapsOf, narrowestGaps } from './clearance/gaps';
export { supportedTracksOf, supportsAround } from './clearance/structures';
export { judgeCoaster, namedAfter } from './coasters/judgeCoasters';
export type { JudgedCoaster } from './coasters/RiddenCoaster';
export { racesOf, rivalsOf, sharedCapacityOf } from './coasters/rivals';
export { axesOf, createFault, type Fault, guessedDeviceIn, isAboutTrains, isError, isFixable } from './findings/fault';
export { describeDevice, describeFault, type FaultWords, hintFor, wordFault } from './findings/faultWording';
export {
  type AnyFinding,
  type Finding,
  faultKeyOf,
  namedPlace,
  type Place,
  placeOf,
  sectionNameAt,
  timeReachingS,
} from './findings/finding';
export { guessedDeviceOf } from './findings/guesses';
export { withEachClashOnce } from './findings/repeats';
export { type Judged, unjudgedOf, type Verdict, verdictOf } from './findings/verdict';
export { numberedName } from './findings/zoneName';
export { peakLimitG, restraintOf } from './limits/curves';
export type { DurationPlot, EllipsePlot, LimitPlots, Point } from './limits/plots';
export { LIMITS_EDITION, RESTRAINTS, type Restraint, SIGNS } from './limits/riderLimits';
export { AFTER_LONG_AIRTIME, LIMITS_SOURCE, shownPercent, WITHIN_LIMITS } from './limits/wording';
export type { LeadSample } from './race/lead';
export { isCollision, NEAR_MISS_M, type NearMiss } from './race/nearMisses';
export type { Entrant, Heat, Load, Race } from './race/race';
export type { ExplainedRating } from './ratings/explainRatings';
export {
  BAND_WIDTH,
  BANDS,
  bandOf,
  RATING_LABELS,
  RATING_NAMES,
  RATINGS_CAVEAT,
  type Ratings,
} from './ratings/ratings';
export { gapsIn, lengthS } from './recording/gaps';
export { judgeRecording, type RecordedFinding, type Recording, type RecordingReport } from './recording/judgeRecording';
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
  quantileOf,
  restingSizeOf,
  type Samples,
  smoothed,
  stepsOf,
  type Triple,
  valueAt,
  withGaps,
} from './recording/signal';
export { type Details, detailsOf, ratingsExplainedFor, type SeatCurves } from './report/details';
export { describeFiguresEnd, describeOutcome, describeSeat } from './report/outcomes';
export {
  conditionsOf,
  type Report,
  type RideOptions,
  rideDesign,
  rideTrack,
  rowOfSensor,
  type SeatRide,
  type Summary,
  seatRideOf,
  sensorRideOf,
  startOf,
  trackToRide,
} from './report/report';
export { characterOf, type RideCharacter, rideAmongRealRides } from './report/rideCharacter';
export { type SectionRow, sectionTableOf } from './report/sectionTable';
export { type Drop, heightsOf, type Peak, type Statistics, statisticsOf } from './report/statistics';
export {
  AS_DESIGNED,
  isWholeRide,
  type ReviewCase,
  type ReviewSubject,
  reviewCasesOf,
  reviewSubjectOf,
} from './review/cases';
export {
  type CaseRow,
  type InCase,
  newFindings,
  type Review,
  review,
  reviewOf,
  trackFindingsOf,
} from './review/review';
export { type CaseResult, type LaunchEnding, runReviewCase } from './review/runCase';
export { FILTER_RINGING_S, lowPass, lowPassForces, withoutLag } from './ride/filter';
export { type IndexRange, type Period, runsWhere } from './ride/periods';
export type { SeatedRide } from './ride/ride';
export { type Running, trainRunning } from './ride/running';
export { sectionSpansOf, surroundingsOf } from './ride/surroundings';
export { timePassingS } from './ride/timePassing';
export type { Obstacle } from './rules/clearanceRules';
export { conveyorHint } from './rules/journeyRules';
export { RULE_NAMES, type RuleName, ruleOf } from './rules/registry';
export { depth } from './rules/rule';
export { causeInWords } from './rules/supportRules';
export { CarSeats } from './seats/CarSeats';
export type { ForceEnvelope, Spread } from './seats/spread';
export { type Structure, structureOf } from './structure/structureOf';
export type { GapView } from './views/gapViews';
export { draftViewOf, rideViewOf } from './views/rideView';
export type { CurvesView, DraftView, ExitView, FeltView, RideView, SectionView } from './views/views';
