// Supports, stations and the riders' envelope.
export { cornersOf, envelopeBounds, envelopeBoxes, reachOf } from './envelope';
export { EYES_M, SEAT_ORIENTATIONS } from './seats';
export {
  OVERHANG_M,
  PLATFORM_WIDTH_M,
  ROOF_RISE_M,
  SLAB_M,
  type StationSection,
  stationOutline,
  stationSection,
} from './stationSection';
export { layOutSupports } from './supports';
export { type Beam, FOOTER_HEIGHT_M, type Footer, type Support } from './supports/support';
export { spineSideOf, TRACK_SECTIONS, trackBox } from './trackSection';
