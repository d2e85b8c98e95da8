// The document: its schema, migrations and edits.
export {
  ARTICLE_FIELDS,
  ARTICLE_KINDS,
  type Article,
  type ArticleKind,
  type ArticleSettings,
  type ArticleShape,
  DROP_FIELDS,
  STUDY_FIELDS,
  typicalArticle,
} from './document/articles';
export { branchEndIndex, isJunction, isMovingTrack, type MovingSection, straightOn } from './document/branches';
export {
  coasterNameOf,
  coasterWithId,
  inOrderOf,
  isCopyOf,
  isSameCoaster,
  lockBrokenBy,
  nameKeyOf,
  withCoasters,
  withFirst,
  withFirstId,
} from './document/coasters';
export {
  type CurveSection,
  curveExtentOf,
  curveFieldOf,
  curveNamesOf,
  extentFieldOf,
  hasCurves,
  isShapedForOtherTrain,
  keyframesOf,
  valueFieldOf,
} from './document/curves';
export {
  createDesign,
  createSection,
  type Design,
  designTrainOf,
  FORMAT_NAME,
  FORMAT_VERSION,
  type Section,
  type SectionChoices,
  type SectionDraft,
  type SectionOf,
  type SectionValues,
  type TrackDesign,
} from './document/design';
export { DESIGN_CONDITION_FIELDS, type DesignConditions } from './document/designConditions';
export { defaultRangeOn, rangeProblemOf } from './document/deviceRanges';
export { fieldsOf, isShapedByForce, joinBetween } from './document/flow';
export { carriedWith, deletedWith, depthsOf, type Fork, forkAt, isMark, joinsFor } from './document/forks';
export { newSupportIds } from './document/ids';
export { GAZE_FIELDS, type InstrumentKind, type Mount, type PinnedCamera, type Sensor } from './document/instruments';
export { followsJunction, isHeldByPin, isRejoin, lineTo, pinAfter, pinHolderOf, switchOver } from './document/lines';
export { hasColours, LOOK_FIELDS, type Look, restyled, TIMBER_COLOURS, type TrackStyle } from './document/look';
export { sectionsGivingWay } from './document/movableEnds';
export { returnIndex } from './document/returns';
export { AUTO_BANK_FIELDS, checkSupports, DEVICE_RANGE_FIELDS, validateDesign } from './document/schema';
export { labelOf, labelOfId } from './document/sectionLabels';
export { type SizeName, TIMBER_SIZES, TUBE_SIZES } from './document/sizeNames';
export { hasStation, isBoardingStation, mayMoveStation } from './document/stations';
export {
  type Anchor,
  anchorsIn,
  isOnTrack,
  NO_OVERRIDES,
  type Paint,
  type PlacedNode,
  type PlacedSupport,
  SUPPORT_STYLE_FIELDS,
  type SupportOverrides,
  type SupportSide,
  type SupportStyle,
  type SupportType,
} from './document/supports';
export { articleSettingsOf, changeArticleSettings } from './edits/articleEdits';
export { addCoasters, markCoaster, removeCoaster, renameCoaster, withOwnDispatchGroups } from './edits/coasterEdits';
export {
  type CoasterPlace,
  mirrorCoaster,
  moveCoaster,
  placeCoaster,
  rightOf,
  turnCoaster,
} from './edits/coasterPlacement';
export {
  addKeyframes,
  type CurveChanges,
  type CurveKeyframe,
  includesKey,
  type KeyRef,
  keyframeAt,
  keyframesAt,
  keyRefsOf,
  LEAST_GAP,
  moveKeyframes,
  normaliseKeyframes,
  removeKeyframes,
  setKeyframes,
  shiftedBy,
  stretchCurves,
} from './edits/curveEdits';
export { changeDispatch } from './edits/dispatchEdits';
export {
  addDevice,
  type Changes,
  changeDevice,
  changeSection,
  changeSettings,
  insertionIndex,
  insertSections,
  mirrorSections,
  moveSections,
  removeDevice,
  removeSections,
  renameDesign,
  replaceSections,
  type SettingsGroup,
  sectionsOf,
  withInflowKept,
} from './edits/edits';
export {
  changeInstrument,
  freeName,
  instrumentsOf,
  removeInstrument,
  sensorNamed,
  withInstruments,
  withoutBoat,
} from './edits/instrumentEdits';
export { changeKeepOut, keepOutsOf, withKeepOuts } from './edits/keepOutEdits';
export { changeLake, lakesOf, withLakes } from './edits/lakeEdits';
export { inOtherColours } from './edits/liveries';
export { movePoints, pivotOf } from './edits/movePoints';
export { removePins, slackSectionsBefore } from './edits/pinEdits';
export { changeSwitch, type RouteSetting, stopSettingOf, switchSettingOf, WAY_FIELD, wayOf } from './edits/routeEdits';
export { addScenery, changeScenery, removeScenery, sceneryOf } from './edits/sceneryEdits';
export {
  changeHeightmap,
  changePlan,
  changeReference,
  changeSite,
  changeTerrain,
  referencesOf,
  withoutPlan,
  withReferences,
} from './edits/siteEdits';
export {
  bankOfPoint,
  bankPoint,
  bankPoints,
  deletePoints,
  insertPoint,
  rollPoints,
  withEntry,
} from './edits/splineEdits';
export { reanchored, standingOf } from './edits/supportAnchors';
export {
  addOverrides,
  changeOverrides,
  mirroredNode,
  overridesOf,
  resetAllSupports,
  setSupportStyle,
  supportsForCopies,
  withOverrides,
  withoutLostSupports,
  withoutLostSupportsOf,
} from './edits/supportEdits';
