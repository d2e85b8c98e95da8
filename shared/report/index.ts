// Reports for people and for scripts.
export { describeArticle, hardestLandings, hitColumns, landingColumns, studyFigures } from './articleTables';
export { type Compared, comparisonJson, writeComparisonCsv } from './comparisonReport';
export { describeMeasure, describeRider, describeVerdict, describeWhere, VERDICT_LABELS } from './findingText';
export { FULL_WIDTH } from './html/chart';
export { PLAN, scaleLengthOf } from './html/layoutPlots';
export { ENERGY_COLOURS, energyColour, type LandingDot, landingMapOf } from './landingMap';
export { recordingWritersOf } from './recordingWriters';
export { REPORT_KINDS, type ReportKind, reportWritersOf } from './reportWriters';
export {
  blockColumns,
  brakeColumns,
  CAPACITY_CAVEAT,
  capacityAdvice,
  capacityFigures,
  capacityTitle,
  caseColumns,
  crestColumns,
} from './reviewTables';
export {
  dropColumns,
  headlineFigures,
  POINTS_LEGEND,
  type RowExtremes,
  rowColumns,
  rowsOf,
  sectionColumns,
} from './rideTables';
export { AXIS_LABELS, figuresIn, NO_VALUE, type ShownColumn, textColumn } from './shownColumns';
export { recordingJson, rideJson, type SummaryExtras, writeJson } from './summaryJson';
