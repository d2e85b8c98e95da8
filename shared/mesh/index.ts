// Triangles, for the 3D view and for glTF.

export { FINENESS, type Fineness } from './fineness';
export { FORECOURT_RADIUS_M, Grounds, PATH_WIDTH_M, PLAZA } from './Grounds';
export { BOTH_SIDES, MeshBuilder, type Place, WORLD } from './MeshBuilder';
export { type Outline, polygon, round, slab } from './outlines';
export { colourOf, FINISHES, HEATED_PAINTS, PAINT_INDEX, PAINTS, type Paint } from './paints';
export type { Part } from './part';
export { railedPartsOf } from './track/channelMesh';
export {
  type CoasterGroup,
  type CoasterPlan,
  coasterParts,
  type DrawnTrack,
  stationsOf,
  supportsOf,
} from './track/coasterParts';
export { draftParts, firstMovedM } from './track/draftParts';
export { addGuest } from './track/guests';
export { Stretch } from './track/Stretch';
export { type CarShapes, carShapesOf } from './train/carShapes';
export { addArms, addBody, addHead, SHOULDERS_M } from './train/seatMesh';
export { seatPlaces } from './train/seatPlaces';
export { Modeller } from './train/shapes';
