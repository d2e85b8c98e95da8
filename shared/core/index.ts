// Maths, units, errors, limits of input, and the declaration of fields.
export { fromBase64, toBase64 } from './base64';
export { type Conversion, UNIT_SYSTEMS, UNITS, Units } from './displayUnits';
export {
  Cancelled,
  counted,
  InputError,
  messageOf,
  PhraseError,
  phraseOf,
  printable,
  quoted,
  unlessRefused,
  withFileName,
} from './errors';
export {
  type ChoiceField,
  type ColourField,
  choiceField,
  colourField,
  type DataField,
  type Field,
  type Fields,
  flagField,
  type HandleRole,
  initialValues,
  listOf,
  type NumberField,
  nameSchema,
  numberField,
  numberWithin,
  optionalInFiles,
  type Range,
  schemasOf,
  type ValuesOf,
} from './fields';
export {
  checkFileSize,
  HEAD_BYTES,
  MAX_BEAMS_PER_SUPPORT,
  MAX_COASTERS,
  MAX_COORDINATE_M,
  MAX_DEVICES_PER_SECTION,
  MAX_FILE_BYTES,
  MAX_FOOTER_RADIUS_M,
  MAX_FRAME_ELEMENTS,
  MAX_FRAME_WORK,
  MAX_FVD_RIDE_S,
  MAX_HEIGHTMAP_PIXELS_ACROSS,
  MAX_INSTRUMENTS,
  MAX_KEEP_OUT_CORNERS,
  MAX_KEEP_OUTS,
  MAX_LAKES,
  MAX_MODEL_BYTES,
  MAX_MODEL_TRIANGLES,
  MAX_NAME_LENGTH,
  MAX_NESTED_BEAMS,
  MAX_OUTLINE_TRIANGLES,
  MAX_PICTURE_BYTES,
  MAX_PICTURE_PIXELS,
  MAX_PLACED_BEAMS,
  MAX_PLACED_SUPPORTS,
  MAX_PLAN_BYTES,
  MAX_PLAN_PIXELS_ACROSS,
  MAX_PLOT_CORNERS,
  MAX_REACH_M,
  MAX_RECENT_FILES,
  MAX_RECORDED_G,
  MAX_RECORDING_S,
  MAX_REFERENCE_BYTES,
  MAX_REFERENCES,
  MAX_REMOVED_SUPPORTS,
  MAX_SCENERY_BYTES,
  MAX_SCENERY_OBJECTS,
  MAX_SCULPTED_M,
  MAX_SECTIONS,
  MAX_SPLINE_POINTS,
  MAX_SUPPORT_HEIGHT_M,
  MAX_SUPPORT_REACH_M,
  MAX_SWAYING_CAR_MINUTES,
  MAX_TABLE_LINE_LENGTH,
  MAX_TABLE_ROWS,
  MAX_TERRAIN_PATCHES,
  MAX_TIES,
  MAX_TRACK_LENGTH_M,
  MAX_WORKBOOK_BYTES,
  MAX_WORKBOOK_CELLS,
  MAX_XML_BYTES,
  MAX_XML_TAGS,
} from './limits';
export { BLOCK, BlockCholesky } from './math/BlockCholesky';
export { BandMatrix } from './math/bandMatrix';
export {
  constant,
  createJet,
  easedChange,
  easedRateChange,
  fadingKick,
  type Jet,
  linear,
  type Profile,
  type RateKnot,
  smoothstep,
  sumOfProfiles,
  throughRates,
} from './math/easing';
export { type Demand, type LeastChange, leastChange } from './math/leastChange';
export { leastSquares, type Unknown } from './math/leastSquares';
export { minimumDegree } from './math/minimumDegree';
export { peakSteps } from './math/peakSteps';
export { PointGrid } from './math/pointGrid';
export { comesNearLine, distanceFromLine, distanceInside, distanceOutside } from './math/polygon';
export { hashOf, seededRandom } from './math/random';
export { roundedToAddUp } from './math/roundedToAddUp';
export { type Dynamics, type Halves, RungeKutta } from './math/rungeKutta';
export {
  betweenEntries,
  betweenSorted,
  bisect,
  clamp,
  type Extremes,
  evenSteps,
  extremesOf,
  hermite,
  hermiteSlope,
  intervalOf,
  leastOf,
  lerp,
  roundTo,
  roundUp,
  unwrapAngle,
  wrap,
} from './math/scalar';
export { dot, solveSymmetric } from './math/smallSystems';
export { Spline } from './math/spline';
export { GAUSS_POINTS, SplineFit } from './math/splineFit';
export { memoizeLast } from './memoizeLast';
export {
  type DecimalMark,
  decimalMarkOf,
  decimalsOf,
  inLatinDigits,
  parseNumber,
  parseTypedNumber,
} from './parseNumber';
export { distinct, kilometres, metres, type Phrase, phrase, type Quantity, sentences, speed } from './phrase';
export { IGNORE_PROGRESS, type OnProgress, type Progress } from './progress';
export { TaskQueue } from './taskQueue';
export { GRAVITY_MPS2, type ShownUnit, toDegrees, toRadians, type Unit } from './units';
