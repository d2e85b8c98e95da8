// The kinds of section and element.
export { type AutoBank, autoBanked, wantedLateralG, wantedRollRad } from './autoBank';
export { lengthField } from './commonFields';
export { Curve } from './curves/curve';
export { type BuiltCurves, CURVE_SECTION_FIELDS, type CurveName } from './curves/curveSection';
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
export { connector } from './kinds/connector';
export { entryPointOf, exitFrameOf, type SplineEntry, spaceEnteredAt } from './kinds/spline';
export { createReading, Pace, type PaceSample, TRIM_ONSET_M } from './paced/pace';
export { createPin, jointOfPin, PIN_STEP_M, type Pin, pinSchema, withSpeeds } from './pin';
export { SECTION_KINDS, type SectionKindName } from './registry';
export { neverReached, type SectionKind } from './sectionKind';
export { bankedPointOf, bankedPointsOf, type ControlPoint, controlPointOf, pathThrough } from './shapes/controlPoint';
export { frameOnLine, type Joint, startJoint } from './shapes/joint';
export { type Line, OutOfSpeed, type Shape, ShapeError, TooLong, unlessUnbuildable } from './shapes/shape';
export { blendedFrom, blendedInto, type Trace, traceKnots, traceShape } from './shapes/traceShape';
export { FORCE_FIELDS, START_FIELDS, type Start } from './start';
