// Supports, stations and the riders' envelope.
export {
  BEARING_M,
  CarriageFrame,
  type FrameKind,
  GIRDER_M,
  HUB_M,
  KING_POST_SHARE,
  RING_SHARE,
  RUNWAY_M,
  TOWER_M,
} from './frames/CarriageFrame';
export { type Gauge, gaugeOf } from './frames/gauge';
export { FOOTER_WIDTHS, footOf, hasRoomFor, type Member, type Obstruction, raised } from './frames/member';
export { DECK_M, SwitchDeck } from './frames/SwitchDeck';
export { supportAt } from './layout/supportAt';
export { siteOf, supportsOf } from './layout/supportsOf';
export { causeOfUnheld, type UnheldCause, unheldSpansOf } from './layout/unheldSpans';
export { type Bill, billOf } from './loads/bill';
export { CoasterFrame } from './loads/CoasterFrame';
export { type LoadedFrame, loadStructure } from './loads/loadStructure';
export { stormLoadsOf, WINDS_MPS, weightsOf } from './loads/steadyLoads';
export type {
  DeflectedShape,
  Envelope,
  LoadedBeam,
  LoadedFooter,
  LoadedSpan,
  LoadedSupport,
  StructureLoads,
} from './loads/structureLoads';
export { IMPACT_FACTOR, type TrainPlace } from './loads/trainLoads';
export { withSizes } from './loads/withSizes';
export { carBounds } from './outlines/car';
export { cornersOf, envelopeBounds, envelopeBoxes, reachOf } from './outlines/envelope';
export { type Solid, solidsOn } from './outlines/scenery';
export {
  eavesAlong,
  OVERHANG_M,
  PLATFORM_WIDTH_M,
  ROOF_RISE_M,
  SLAB_M,
  STATION_BAY_M,
  type StationCrossSection,
  stationCrossSection,
  stationOutline,
} from './outlines/station';
export { spineSideOf, TRACK_CROSS_SECTIONS, trackBox } from './outlines/track';
export { fixedSpansOf, movingSpansOf, occupiedSpansOf, posesOf, type Rails, stepsAlong } from './rails/occupiedSpans';
export { RailGraph } from './rails/RailGraph';
export { IN_LINE_AT, idleWaysOf, idleWaysOfTable, type SwitchTable, switchTablesOf, WAYS } from './rails/switchTables';
export { EYES_M, SEAT_ORIENTATIONS } from './seats';
export { BeamElement } from './statics/BeamElement';
export { FrameSolver, moveOfM, type NodeLoad, nodeLoadsOf } from './statics/FrameSolver';
export { MATERIALS } from './statics/materials';
export { frameSupportsOf, strayFootersOf } from './supports/frameSupports';
export { decksOf, framesOf, obstructionsOfFrames } from './supports/framesOf';
export { holdAt } from './supports/holds';
export { anchorAt, distanceOfAnchor, distancePast } from './supports/placed/anchors';
export { clashesOf, type SupportClash } from './supports/placed/clashes';
export { atStorey, isSameRod, linksOf, nodeNear, nodeOnSuccessor } from './supports/placed/hosts';
export { idleSupportsOf, looseBeamsOf } from './supports/placed/joinedParts';
export { ownersOf, rebuilt, withParts } from './supports/placed/rebuilt';
export { CROWDED_M } from './supports/placed/room';
export { SupportAxes } from './supports/placed/SupportAxes';
export { sketchOf } from './supports/placed/sketches';
export type { LandRefusal } from './supports/refusal';
export { SupportSite } from './supports/SupportSite';
export { SIZES, type Size, sizeNear } from './supports/sizes';
export {
  type Beam,
  beamBetween,
  FOOTER_HEIGHT_M,
  type Footer,
  type Land,
  nodeOn,
  type Support,
  type SupportedTrack,
  type SupportNode,
} from './supports/support';
