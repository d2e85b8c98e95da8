// Input past these limits is refused before any work is done on it. All are far above real use.
import { InputError } from './errors';

export const MAX_FILE_BYTES = 200_000_000;
/** A file's kind is told from this much of its start. */
export const HEAD_BYTES = 262_144;
export const MAX_TABLE_ROWS = 1_000_000;
export const MAX_TABLE_LINE_LENGTH = 100_000;
/** Unpacked, and of all sheets together, each counted up to its last row and column. */
export const MAX_WORKBOOK_BYTES = 100_000_000;
export const MAX_WORKBOOK_CELLS = 20_000_000;
export const MAX_TRACK_LENGTH_M = 100_000;
export const MAX_COORDINATE_M = 1_000_000;
/** For a coordinate that is measured from something which may itself stand at the limit, such as a pin on a track. */
export const MAX_REACH_M = 2 * MAX_COORDINATE_M;
export const MAX_COASTERS = 8;
export const MAX_SECTIONS = 2000;
export const MAX_DEVICES_PER_SECTION = 100;
export const MAX_SPLINE_POINTS = 200_000;
export const MAX_NAME_LENGTH = 200;
export const MAX_PLOT_CORNERS = 500;
/** Keep-out areas and paths together, and the corners of each. */
export const MAX_KEEP_OUTS = 100;
export const MAX_KEEP_OUT_CORNERS = 100;
export const MAX_RECORDING_S = 3600;
export const MAX_RECORDED_G = 100;
/** Between a recording and the track. */
export const MAX_TIES = 50;
/** Of pinned cameras, and of sensors. */
export const MAX_INSTRUMENTS = 50;
/**
 * In one ride, of cars that spin or bob, added up over all trains. A car that is locked or has settled adds nothing.
 */
export const MAX_SWAYING_CAR_MINUTES = 120;
/** Each of these is for one coaster. */
export const MAX_PLACED_SUPPORTS = 2000;
export const MAX_PLACED_BEAMS = 20_000;
export const MAX_REMOVED_SUPPORTS = 10_000;
export const MAX_BEAMS_PER_SUPPORT = 2000;
/** Of a frame whose loads are worked out: its elements, and the blocks that one factorisation multiplies. */
export const MAX_FRAME_ELEMENTS = 100_000;
export const MAX_FRAME_WORK = 10_000_000;
/** Of beams that each end on the one before. */
export const MAX_NESTED_BEAMS = 100;
/** From a support's anchor to its nodes: on the level or along the track, and then upwards or downwards. */
export const MAX_SUPPORT_REACH_M = 200;
export const MAX_SUPPORT_HEIGHT_M = 2000;
export const MAX_FOOTER_RADIUS_M = 5;
export const MAX_LAKES = 16;
export const MAX_TERRAIN_PATCHES = 1024;
export const MAX_SCULPTED_M = 1000;
export const MAX_PICTURE_BYTES = 50_000_000;
export const MAX_PICTURE_PIXELS = 100_000_000;
export const MAX_XML_BYTES = 50_000_000;
/** Opening and closing ones. A 100 km element with a vertex every metre has 2.4 million. */
export const MAX_XML_TAGS = 3_000_000;
export const MAX_FVD_RIDE_S = 1800;
export const MAX_MODEL_TRIANGLES = 1_000_000;
/** As a model is stored in a design, and for all of a design's models together. */
export const MAX_MODEL_BYTES = 40_000_000;
export const MAX_SCENERY_BYTES = 100_000_000;
export const MAX_SCENERY_OBJECTS = 500;
/** A model with more is simplified for the clearance check. */
export const MAX_OUTLINE_TRIANGLES = 20_000;

// Larger pictures are scaled down to these when they are added to a design.
export const MAX_HEIGHTMAP_PIXELS_ACROSS = 257;
export const MAX_PLAN_PIXELS_ACROSS = 2048;
export const MAX_PLAN_BYTES = 6_000_000;
/** Of upright pictures. With the plan and the scenery at their limits, they still fit in a file. */
export const MAX_REFERENCES = 8;
export const MAX_REFERENCE_BYTES = 3_000_000;

export function checkFileSize(byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES)
    throw new InputError(`the file is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB`);
}

export const MAX_RECENT_FILES = 8;
