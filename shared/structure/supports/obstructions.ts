// What another coaster puts in the way of a support.
import { Box3, Line3, type Vector3 } from 'three';
import { evenSteps } from '../../core';
import { stationsIn } from '../../dynamics';
import { MAX_ROD_RADIUS_M, type Rod, SweptEnvelope } from '../../geometry';
import type { Obstruction } from '../frames/member';
import { envelopeBoxes } from '../outlines/envelope';
import { stationOutline } from '../outlines/station';
import { trackBox } from '../outlines/track';
import { occupiedSpansOf } from '../rails/occupiedSpans';
import { idleWaysOf } from '../rails/switchTables';
import { FOOTER_HEIGHT_M, type Footer, type Support, type SupportedTrack, SWEEP_MARGIN_M } from './support';

const CELL_M = 4;
/** The side of a square footer, in its radii. */
export const SQUARE_FOOTER_RADII = 1.6;

export function obstructionOfStations({ bones, train, zones }: SupportedTrack): Obstruction {
  const buildings = new SweptEnvelope(bones, [new Box3().setFromPoints(stationOutline(train))], stationsIn(zones));
  return (rod) => buildings.cutBy(rod) !== null;
}

/** A coaster's riders, track and stations. */
export function obstructionOfCoaster(coaster: SupportedTrack): Obstruction {
  const { bones, train, trackStyle } = coaster;
  const rails = trackBox(trackStyle, train.heartlineM).expandByScalar(SWEEP_MARGIN_M);
  const riders = envelopeBoxes(train).map((box) => box.expandByScalar(SWEEP_MARGIN_M));
  const swept = new SweptEnvelope(bones, [...riders, rails], occupiedSpansOf(coaster));
  const isInStation = obstructionOfStations(coaster);
  const idleWays = new SweptEnvelope(bones, [rails], idleWaysOf(coaster));
  return (rod) => swept.cutBy(rod) !== null || isInStation(rod) || idleWays.cutBy(rod) !== null;
}

/** To the corners of a square footer. */
export const reachOfFooter = ({ radiusM }: Footer): number => SQUARE_FOOTER_RADII * Math.SQRT1_2 * radiusM;

/** A rod's ends are grown by its radius, so this one's top is level with the footer's. */
export function rodOfFooter({ place, radiusM }: Footer): Rod {
  const core = place.clone().setY(place.y + FOOTER_HEIGHT_M - radiusM);
  return { from: core, to: core, radiusM };
}

/** The squares of the ground plan that lie under a rod's bounds, when those are grown by `marginM`. */
function cellsUnderBounds({ from, to }: Pick<Rod, 'from' | 'to'>, marginM: number): number[] {
  const rangeOf = (axis: keyof Pick<Vector3, 'x' | 'z'>): number[] =>
    [Math.min(from[axis], to[axis]) - marginM, Math.max(from[axis], to[axis]) + marginM].map((atM) =>
      Math.floor(atM / CELL_M),
    );
  const [[west, east], [north, south]] = [rangeOf('x'), rangeOf('z')];
  const keys: number[] = [];
  // Squares far apart may share a key, which costs only a few more comparisons.
  for (let x = west; x <= east; x++) for (let z = north; z <= south; z++) keys.push(x * 8192 + z);
  return keys;
}

/** A long rod is taken piece by piece, so that a diagonal costs its length and not the area of its bounds. */
function cellsUnder(rod: Rod, marginM: number): number[] {
  const { from, to } = rod;
  const pieces = Math.ceil(Math.min(Math.abs(to.x - from.x), Math.abs(to.z - from.z)) / (2 * CELL_M));
  if (pieces <= 1) return cellsUnderBounds(rod, marginM);
  const cuts = evenSteps(1, pieces).map((share) => from.clone().lerp(to, share));
  return [...new Set(cuts.slice(1).flatMap((end, piece) => cellsUnderBounds({ from: cuts[piece], to: end }, marginM)))];
}

export const obstructionOfSupports = (supports: readonly Support[]): Obstruction =>
  obstructionOfRods(supports.flatMap(({ beams, footers }) => [...beams, ...footers.map(rodOfFooter)]));

export function obstructionOfRods(rods: readonly Rod[]): Obstruction {
  const cells = new Map<number, Rod[]>();
  for (const rod of rods) {
    for (const key of cellsUnder(rod, rod.radiusM + MAX_ROD_RADIUS_M)) {
      const cell = cells.get(key);
      if (cell) cell.push(rod);
      else cells.set(key, [rod]);
    }
  }
  const [line, standing] = [new Line3(), new Line3()];
  return (rod) => {
    line.set(rod.from, rod.to);
    const meets = ({ from, to, radiusM }: Rod): boolean =>
      line.distanceSqToLine3(standing.set(from, to)) < (radiusM + rod.radiusM) ** 2;
    return cellsUnder(rod, 0).some((key) => cells.get(key)?.some(meets));
  };
}
