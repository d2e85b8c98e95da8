// Where there is room for more coasters in a design.
import { extent, max, min } from 'd3-array';
import { Vector3 } from 'three';
import { buildOnce } from '../../build';
import { distanceInside, roundUp } from '../../core';
import { type Design, rightOf, type TrackDesign } from '../../design';
import { Frame, posedFrameAt, UP } from '../../geometry';
import { type Ground, groundOf, modelOf, type Site } from '../../site';
import { occupiedSpansOf, stepsAlong } from '../../structure';

const SAMPLE_M = 2;
/** Between the rails of two coasters: room for two stations' roofs, and for the feet of supports. */
const GAP_M = 16;
/** Tall supports splay, so the gap grows by this share of the height. */
const SPLAY = 0.1;
/** A coaster with no track yet is given this much room to be built in. */
const BUILDING_ROOM = { asideM: 25, aheadM: 120 };
/** Rails that were higher than this above their own ground need only be this high above another. */
const AMPLE_HEIGHT_M = 3;

/** Places along the rails from their start, and wherever moving track takes them. */
export function outlineOf(coaster: TrackDesign): Vector3[] {
  const { track } = buildOnce(coaster);
  if (track) {
    return occupiedSpansOf(track).flatMap((span) =>
      stepsAlong(span, SAMPLE_M).map((atM) => posedFrameAt(track.bones, span, atM, new Frame()).position),
    );
  }
  const { xM, yM, zM, headingDeg } = coaster.start;
  const [start, right] = [new Vector3(xM, yM, zM), rightOf(headingDeg)];
  const ahead = UP.clone().cross(right).multiplyScalar(BUILDING_ROOM.aheadM);
  const sides = [-1, 1].map((side) => start.clone().addScaledVector(right, side * BUILDING_ROOM.asideM));
  return [start, ...sides, ...sides.map((side) => side.clone().add(ahead))];
}

export function extentAlong(places: readonly Vector3[], direction: Vector3): [fromM: number, toM: number] {
  const [fromM = 0, toM = 0] = extent(places, (place) => place.dot(direction));
  return [fromM, toM];
}

/** A square round each model, which holds it however it is turned. */
function sceneryOutlinesOf({ scenery }: Site): Vector3[][] {
  return (scenery?.objects ?? []).map((object) => {
    const [widthM = 0, , depthM = 0] = (scenery && modelOf(scenery, object)?.sizeM) ?? [];
    const radiusM = (Math.hypot(widthM, depthM) * object.scalePercent) / 200;
    return [-radiusM, radiusM].flatMap((x) =>
      [-radiusM, radiusM].map((z) => new Vector3(object.xM + x, 0, object.zM + z)),
    );
  });
}

function gapRound(places: readonly Vector3[], ground: Ground): number {
  return GAP_M / 2 + SPLAY * Math.max(0, max(places, ({ x, y, z }) => y - ground.heightAt(x, z)) ?? 0);
}

/**
 * The least shift, to the right of a heading or to its left, that takes these places clear of the design's coasters
 * and scenery. Of those, one that stays inside the plot is preferred.
 */
export function shiftClearOf(design: Design, places: readonly Vector3[], headingDeg: number): Vector3 {
  const right = rightOf(headingDeg);
  const ahead = UP.clone().cross(right);
  const ground = groundOf(design.site.terrain);
  const [[leftM, rightM], [backM, frontM]] = [right, ahead].map((axis) => extentAlong(places, axis));
  const ownGapM = gapRound(places, ground);
  // Each obstacle rules out a range of shifts.
  const barred = [...design.tracks.map(outlineOf), ...sceneryOutlinesOf(design.site)].flatMap((outline) => {
    const gapM = ownGapM + gapRound(outline, ground);
    const [[fromM, toM], [behindM, beyondM]] = [right, ahead].map((axis) => extentAlong(outline, axis));
    const isAbreast = behindM - gapM < frontM && beyondM + gapM > backM;
    return isAbreast ? [[Math.floor(fromM - gapM - rightM), Math.ceil(toM + gapM - leftM)]] : [];
  });
  const shifts = [0, ...barred.flatMap(([fromM, toM]) => [toM, fromM])]
    .filter((shiftM) => barred.every(([fromM, toM]) => shiftM <= fromM || shiftM >= toM))
    .sort((a, b) => Math.abs(a) - Math.abs(b))
    .map((shiftM) => right.clone().multiplyScalar(shiftM));
  const { boundaryM } = design.site.plot;
  const isInPlot = (shift: Vector3): boolean =>
    !boundaryM || places.every(({ x, z }) => distanceInside(boundaryM, x + shift.x, z + shift.z) > 0);
  return shifts.find(isInPlot) ?? shifts[0];
}

/**
 * How far to raise places that are shifted from one ground to another. The first keeps its height above the ground,
 * unless that would bury some of the rest.
 */
export function riseOver(ground: Ground, places: readonly Vector3[], shift: Vector3, was: Ground): number {
  const heightsBefore = places.map(({ x, y, z }) => y - was.heightAt(x, z));
  const heights = places.map(({ x, y, z }) => y - ground.heightAt(x + shift.x, z + shift.z));
  const buriedM = min(heights, (heightM, at) => heightM - Math.min(heightsBefore[at], AMPLE_HEIGHT_M)) ?? 0;
  return roundUp(Math.max(heightsBefore[0] - heights[0], -buriedM) - 1e-9, 0.1) + 0;
}
