// The land, its water and its scenery.
export { Basin } from './Basin';
export {
  type Buoyancy,
  buoyancyOf,
  createBuoyancy,
  draftM,
  type Hull,
  probesOf,
  WATER_KG_PER_M3,
  type Water,
} from './buoyancy';
export { FLAT_GROUND, Ground, groundOf, patchKey, placeInPatch } from './ground';
export { groundHit } from './groundHit';
export { type GreyImage, levelsOf, reliefOf } from './heightmap';
export {
  distanceFromKeepOut,
  FEWEST_CORNERS,
  type KeepOut,
  keepOutFinder,
  PATH_FIELDS,
  PATH_HEADROOM_M,
} from './keepOuts';
export { createLake, LAKE_FIELDS, type Lake } from './lakes';
export { fractalNoise } from './noise';
export { outlineOf, trianglesOf } from './outline';
export { type PlacedObject, placedScenery } from './placedScenery';
export { groundToPicture } from './placement';
export { createPlot, HEIGHT_CAP_FIELD, type Plot } from './plot';
export {
  cornersOfPlot,
  type Footprint,
  PLOT_RECTANGLE_FIELDS,
  type PlotRectangle,
  plotRound,
  plotSizeFor,
  rectangleOfPlot,
} from './plotRectangle';
export {
  DEPTH_AXES,
  footOf,
  isOverReference,
  REFERENCE_FIELDS,
  type Reference,
  referenceCorners,
  referenceMatrix,
} from './references';
export {
  bytesIn,
  modelOf,
  NO_SCENERY,
  SCENERY_FIELDS,
  type Scenery,
  type SceneryModel,
  type SceneryObject,
  type Xyz,
} from './scenery';
export {
  AMBIENCE_FIELDS,
  createSite,
  HEIGHTMAP_FIELDS,
  type Heightmap,
  HILL_FIELDS,
  LANDFORM_FIELDS,
  NODE_SPACING_M,
  PATCH_NODES,
  type Patch,
  PLAN_FIELDS,
  type Placement,
  type Site,
  type SitePlan,
  type Terrain,
} from './site';
export type { Corner } from './siteFields';
export { siteSchema } from './siteSchema';
export { phaseAt, WAVE_COUNT, type Wave } from './waves';
