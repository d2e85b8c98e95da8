// Frames, bones and splines.
export { boneRangesOf, stepsOnSegments } from './alongRails';
export { fitAnchoredSpline } from './anchoredSpline';
export { type Attitude, type AttitudeProfiles, attitudeAlong, attitudeOf, orientAlong, slopeAlong } from './attitude';
export { type BankedPoint, BankedSpline, distancesThrough, fitBankedSpline } from './bankedSpline';
export {
  amongBones,
  apartM,
  BONE_LAYOUT,
  BONE_SPACING_M,
  BONE_STRIDE,
  type BoneData,
  type Bones,
  betweenBones,
  boneCount,
  bonePosition,
  bonesBetween,
  createBones,
  DRAFT_SPACING_M,
  forwardOfBone,
  frameAt,
  inSinglePrecision,
  isOnSpan,
  offsetFromM,
  offsetFromMiddleM,
  placeOnTrack,
  railLengthOf,
  readBone,
  readOrientation,
  segmentAt,
  segmentsOf,
  spansOnTrack,
  turnBetweenBones,
  wholeTableOf,
  writeBone,
} from './bones';
export { connectorPath } from './connectorPath';
export { dubinsRoutes, type PlanPose, type PlanRoute } from './dubins';
export { followedRoute } from './followedRoute';
export { arcLength, derivativesAt, FORWARD, Frame, framesMeet, JOINED_M, LEFT, skywardOn, UP } from './frame';
export { type PosedSpan, posedFrameAt } from './posedSpan';
export {
  type Copy,
  copiesOf,
  copyAt,
  LEG_JUMP_M,
  legsOf,
  type Routing,
  railsUnder,
  type Span,
  spanNearest,
} from './routing';
export { passagesOf, sectionAt, sectionIndexAt } from './sectionAt';
export { derivativeOf, SpaceCurve } from './spaceCurve';
export { SplineSpace } from './splineSpace';
export { MAX_ROD_RADIUS_M, type Rod, SweptEnvelope } from './sweptEnvelope';
