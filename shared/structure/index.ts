// Supports, stations and the riders' envelope.
export { carBounds } from './outlines/car';
export { cornersOf, envelopeBounds, envelopeBoxes, reachOf } from './outlines/envelope';
export {
  OVERHANG_M,
  PLATFORM_WIDTH_M,
  ROOF_RISE_M,
  SLAB_M,
  type StationCrossSection,
  stationCrossSection,
  stationOutline,
} from './outlines/station';
export { spineSideOf, TRACK_CROSS_SECTIONS, trackBox } from './outlines/track';
export {
  fixedSpansOf,
  movingSpansOf,
  occupiedSpansOf,
  posesOf,
  type Rails,
  slideToStorage,
  stepsAlong,
} from './rails/occupiedSpans';
export { RailGraph } from './rails/RailGraph';
export { EYES_M, SEAT_ORIENTATIONS } from './seats';
export { type Obstruction, obstructionOfCoaster } from './supports/obstructions';
export { type Beam, FOOTER_HEIGHT_M, type Footer, type Support, type SupportedTrack } from './supports/support';
export { supportsOf } from './supports/supportsOf';
