// The document: its schema, migrations and edits.
export {
  ARTICLE_FIELDS,
  ARTICLE_KINDS,
  type Article,
  type ArticleKind,
  type ArticleSettings,
  type ArticleShape,
  articleSettingsOf,
  changeArticleSettings,
  DROP_FIELDS,
  STUDY_FIELDS,
  typicalArticle,
} from './articles';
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
  removeKeyframes,
  setKeyframes,
  shiftedBy,
  stretchCurves,
  tidied,
} from './curveEdits';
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
} from './curves';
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
} from './design';
export { DESIGN_CONDITION_FIELDS, type DesignConditions } from './designConditions';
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
} from './edits';
export {
  changeInstrument,
  freeName,
  GAZE_FIELDS,
  type InstrumentKind,
  instrumentsOf,
  type Mount,
  type PinnedCamera,
  removeInstrument,
  type Sensor,
  sensorNamed,
  withInstruments,
  withoutBoat,
} from './instruments';
export { changeLake, lakesOf, withLakes } from './lakeEdits';
export { hasColours, LOOK_FIELDS, type Look, restyled, TIMBER_COLOURS, type TrackStyle } from './look';
export { movePoint } from './movePoint';
export { givingWayTo, released } from './pinEdits';
export { returnIndex } from './returns';
export { addScenery, changeScenery, removeScenery, sceneryOf } from './sceneryEdits';
export { AUTO_BANK_FIELDS, STRETCH_FIELDS, validateDesign } from './schema';
export { labelOf, labelOfId } from './sectionLabels';
export { changeHeightmap, changePlan, changeSite, changeTerrain, withoutPlan } from './siteEdits';
export { bankOfPoint, bankPoint, deletePoint, insertPoint, withEntry } from './splineEdits';
export { hasStation, mayMoveStation } from './stations';
export { firstStretchOn, stretchFaultOf } from './stretches';
