// The kinds of section and element.
export { type BuiltCurves, Curve, type CurveName, type CurveStart } from './curves/curve';
export {
  type CurveField,
  EASINGS,
  type EasingName,
  easingField,
  extentOf,
  isCurveField,
  type Keyframe,
  keyframe,
  MAX_KEYFRAMES,
  type Over,
  PLACE_FIELDS,
} from './curves/keyframes';
export { pitchChangeTo } from './elements/pitchChange';
export { crestFor, FORCE_LEVELS, pullField } from './flow/forces';
export { shapedFor } from './flow/sizing';
export { CORRECTION_ONSET_M, createReading, SpeedProfile, type SpeedSample } from './integration/SpeedProfile';
export { type Ends, type Join, joinOf, joinSchema, levelBankDeg, mirroredJoin } from './joints/flowJoin';
export { frameOnLine, type Joint, startJoint } from './joints/joint';
export { createPin, jointOfPin, PIN_STEP_M, type Pin, pinSchema, withSpeeds } from './joints/pin';
export { FORCE_FIELDS, START_FIELDS, type Start } from './joints/start';
export { lengthField } from './kinds/commonFields';
export { connector, runInBefore } from './kinds/connector';
export { CURVE_SECTION_FIELDS } from './kinds/curveFields';
export {
  type Approach,
  CRAWL_MPS,
  type PaletteEntry,
  PIECE_GROUPS,
  type PictureView,
  PLAN_VIEW,
  shareOfClimbM,
  travelM,
  turnAt,
  wholeNumber,
} from './kinds/paletteEntry';
export { type Movement, neverReached, type SectionKind } from './kinds/sectionKind';
export { entryPointOf, exitFrameOf, type SplineEntry, spaceEnteredAt } from './kinds/spline';
export { SECTION_KINDS, type SectionKindName } from './registry';
export { type AutoBank, autoBanked, wantedLateralG, wantedRollRad } from './tracing/autoBank';
export { bankedPointOf, bankedPointsOf, type ControlPoint, controlPointOf, pathThrough } from './tracing/controlPoint';
export type { Line, Shape } from './tracing/shape';
export { OutOfSpeed, ShapeError, TooLong, unlessUnbuildable } from './tracing/shapeError';
export { blendedFrom, blendedInto, type Trace, traceKnots, traceShape } from './tracing/traceShape';
