// The palette, editing aids, the solver and fixes.
export { autoBankSections } from './banking/autoBankSections';
export { rebankAll, speedFollowerOf } from './banking/followSpeed';
export { newFaultIn } from './checks/newFault';
export { RiddenTrack } from './checks/riddenTrack';
export { soleLapOver } from './checks/rideAlone';
export { addSwitchAfter, rejoinBranch } from './circuit/branching';
export { closeCircuit } from './circuit/closeCircuit';
export { finishedEdit } from './circuit/finishedEdit';
export { holdStation } from './circuit/holdStation';
export { replaceWithPiece } from './circuit/replaceWithPiece';
export { addBlankCoaster, duplicateCoaster, insertCoasters, mirrorInPlace } from './coasters/arrange';
export { type FixPreview, previewFix } from './fix/fixPreview';
export { solveBySpreading } from './fix/solveBySpreading';
export { findCure } from './flow/findCure';
export { fitLake } from './land/fitLake';
export { dab, digOut } from './land/sculpt';
export { brakeLengthM, type FittedLaunch, launchAt, launchFor } from './palette/deviceGoals';
export { PALETTE, PIECE_NAMES, type PieceName } from './palette/palette';
export type { Piece } from './palette/piece';
export { addPiece, bonesOfSections, ghostOf, type Placement } from './pieces/addPiece';
export { addRearSpike } from './pieces/addRearSpike';
export { addElement, buildElement, elementFrom, facing } from './pieces/ownElements';
export { type Picture, palettePictures, pictureOfTrack, picturesOf } from './pieces/pictures';
export { arrivalSpeedIn, shapedWhereReached } from './reshape/arrival';
export { shapedByAngles } from './reshape/byAngles';
export { canBeShapedByForce, shapedByForce } from './reshape/byForce';
export { convertCurves, placeConverterOf } from './reshape/convertCurves';
export { toForceCurves } from './reshape/forceCurves/toForceCurves';
export { type MovedEnd, moveEnd } from './reshape/moveEnd';
export { pinSections, replaceByConnector, reshapeForTrain, slackenSections } from './reshape/pins';
export { splitSection } from './reshape/splitSection';
export { toSpline } from './reshape/toSpline';
export { defaultParametersOf } from './solve/defaultParameters';
export { followParameters } from './solve/followParameters';
export {
  type Goal,
  isGapGoal,
  isGapMeasure,
  MAX_GOALS,
  MEASURES,
  type Measurements,
  type MeasureName,
  WHOLE_TRACK,
} from './solve/goals';
export { keyframeKey, MAX_PARAMETERS, type ParameterChange, type ParameterRef, parametersOf } from './solve/parameters';
export { measureDesign, type Solution, type SolveRequest, solve } from './solve/solve';
export { withSupportsFollowing } from './supports/following';
export { newSupportAt, restyledSupport, slidSupport } from './supports/remaking';
export {
  type BeamChanges,
  withBeamAdded,
  withBeamChanged,
  withBrace,
  withNodeAt,
  withoutBeam,
  withoutNode,
} from './supports/reshaping';
export type { SupportScene } from './supports/scene';
export { type Snap, snapOf, trackSnapOf } from './supports/snapping';
export {
  colourSupport,
  copySupportAlong,
  deleteSupport,
  placeSupport,
  resetSupports,
  resetSupportsOn,
} from './supports/supportEdits';
