// Supports, stations and the riders' envelope.
export { cornersOf, envelopeBounds, envelopeBoxes, reachOf } from './outlines/envelope';
export {
  OVERHANG_M,
  PLATFORM_WIDTH_M,
  ROOF_RISE_M,
  SLAB_M,
  type StationSection,
  stationOutline,
  stationSection,
} from './outlines/stationSection';
export { spineSideOf, TRACK_SECTIONS, trackBox } from './outlines/trackSection';
export { EYES_M, SEAT_ORIENTATIONS } from './seats';
export { supportsOf } from './supports/layOutSupports';
export { type Beam, FOOTER_HEIGHT_M, type Footer, type Support } from './supports/support';
