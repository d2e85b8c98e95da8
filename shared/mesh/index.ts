// Triangles, for the 3D view and for glTF.

export { FINENESS, type Fineness } from './builder/fineness';
export { BOTH_SIDES, MeshBuilder, type MeshFrame, WORLD } from './builder/MeshBuilder';
export { byMover, isSameMover, type Mover, poseOfMover } from './builder/mover';
export { type Outline, polygon, round, slab } from './builder/outlines';
export { colourOf, FINISHES, HEATED_PAINTS, PAINT_INDEX, PAINTS, type Paint } from './builder/paints';
export type { Part } from './builder/part';
export { TrackSpan } from './builder/TrackSpan';
export { cutByMovers, type MovingSpan, movingRailsOf, type NetworkTrack } from './network/movingSpans';
export { sweepGhostOf } from './network/sweepGhost';
export { FORECOURT_RADIUS_M, PATH_WIDTH_M, ParkLayout, PLAZA } from './ParkLayout';
export { railedPartsOf } from './track/channelMesh';
export { type CoasterGroup, type CoasterPlan, coasterParts, type DrawnTrack } from './track/coasterParts';
export { draftParts, firstMovedM } from './track/draftParts';
export { addGuest } from './track/guests';
export { type CarShapes, carShapesOf } from './train/carShapes';
export { Modeller } from './train/Modeller';
export { addArms, addBody, addHead, SHOULDERS_M } from './train/seatMesh';
export { seatPlaces } from './train/seatPlaces';
