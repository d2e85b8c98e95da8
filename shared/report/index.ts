// Reports for people and for scripts.
export { type Compared, comparisonJson, writeComparisonCsv } from './comparisonReport';
export { FULL_WIDTH } from './html/chart';
export { ENERGY_COLOURS, energyColour, type LandingDot, landingMapOf } from './html/landingMap';
export { PLAN, scaleLengthOf } from './html/layoutPlots';
export { recordingWritersOf } from './recordingWriters';
export { recordingColumnValues, rideColumnValues } from './reportCsv';
export {
  isOfStructure,
  REPORT_KINDS,
  type ReportKind,
  reportWritersOf,
  STRUCTURE_REPORTS,
  type WrittenReport,
} from './reportWriters';
export { describeArticle, hardestLandings, hitColumns, landingColumns, studyFigures } from './shown/articleTables';
export { billColumns, billFigures, billRowsOf, describeUnloaded, STRUCTURE_CAVEAT } from './shown/billTables';
export { blockColumns, CAPACITY_CAVEAT, capacityAdvice, capacityFigures, capacityTitle } from './shown/capacityTables';
export type { SeveralCoasters } from './shown/coasters';
export { describeMeasure, describeRider, describeVerdict, describeWhere, VERDICT_LABELS } from './shown/findingText';
export {
  describeLead,
  describeLoads,
  describeNearMiss,
  describeResult,
  heatColumns,
  LEAD_METHOD,
  NEAR_MISS_METHOD,
  nearMissColumns,
  nearMissesTitle,
  raceTitle,
} from './shown/raceTables';
export {
  ADVICE_METHOD,
  describeAdvice,
  describeFigure,
  describeStanding,
  describeWhereAdvised,
  MEASURE_WORDS,
  MEASURES_METHOD,
  NO_ADVICE,
  RECORDED_ADVICE_METHOD,
  realRidePlotOf,
} from './shown/realRidePlots';
export { brakeColumns, caseColumns, crestColumns } from './shown/reviewTables';
export {
  dropColumns,
  headlineFigures,
  POINTS_LEGEND,
  type RowExtremes,
  rowColumns,
  rowsOf,
  sectionColumns,
} from './shown/rideTables';
export { type RouteList, type RouteStep, routeListOf } from './shown/routeList';
export { AXIS_LABELS, figuresIn, NO_VALUE, type ShownColumn, textColumn } from './shown/shownColumns';
export {
  type BeamRow,
  type FooterRow,
  footerColumns,
  footerRowsOf,
  middleOfM,
  percentOf,
  type SectionNamer,
  sizeLabelOf,
  structureFigures,
  supportColumns,
  supportRowsOf,
  trackColumns,
  trackRowsOf,
} from './shown/structureTables';
export {
  type ChartBar,
  type ChartedLap,
  labelFitting,
  TIME_CHART_LEGEND,
  timeChartOf,
  timeChartTitle,
  trainColourOf,
  waitColumns,
} from './shown/timeChart';
export { recordingJson, rideJson, writeJson } from './summaryJson';
export {
  comparisonText,
  describeOmission,
  faultLines,
  type JudgedRide,
  recordingText,
  structureText,
  studyText,
  summaryText,
} from './summaryText';
