// Everything solid in a park, in a grid by where it stands.

import { sum } from 'd3-array';
import type { Box3 } from 'three';
import type { Report } from '../../analysis';
import { STEPS_PER_SECOND, type TrackShares, trackSharesAt } from '../../dynamics';
import { type Ground, NO_SCENERY, NODE_SPACING_M, patchKey } from '../../site';
import { carSolids } from './carSolids';
import { coasterPieces, groundCell, scenerySolids, standingSolids } from './fixedSolids';
import { type ParkCoaster, parkCoastersOf } from './parkCoasters';
import type { FixedSolid, MovingSolid, Surroundings } from './solid';
import { trackSolids } from './trackSolids';

function forEachSquareUnder({ min, max }: Box3, visit: (east: number, south: number) => void): void {
  const sideM = NODE_SPACING_M;
  for (let east = Math.floor(min.x / sideM); east * sideM <= max.x; east++) {
    for (let south = Math.floor(min.z / sideM); south * sideM <= max.z; south++) visit(east, south);
  }
}

/** A wooden coaster has hundreds of solids over one square, so their bounds are kept side by side to be run through. */
class Cell {
  private readonly boundsM: Float64Array;

  constructor(private readonly solids: readonly FixedSolid[]) {
    this.boundsM = new Float64Array(6 * solids.length);
    for (const [
      index,
      {
        bounds: { min, max },
      },
    ] of solids.entries()) {
      this.boundsM.set([min.y, max.y, min.x, max.x, min.z, max.z], 6 * index);
    }
  }

  gather({ min, max }: Box3, found: Set<FixedSolid>): void {
    const { boundsM, solids } = this;
    for (let at = 0; at < boundsM.length; at += 6) {
      if (boundsM[at] > max.y || boundsM[at + 1] < min.y || boundsM[at + 2] > max.x) continue;
      if (boundsM[at + 3] < min.x || boundsM[at + 4] > max.z || boundsM[at + 5] < min.z) continue;
      found.add(solids[at / 6]);
    }
  }
}

/**
 * A solid that is wider than this both ways, such as a tall leaning leg, lies over more cells than are worth listing.
 */
const WIDE_M = 40;

const isWide = ({ bounds: { min, max } }: FixedSolid): boolean => Math.min(max.x - min.x, max.z - min.z) > WIDE_M;

export class SolidPark implements Surroundings {
  private readonly solidsByCell = new Map<number, FixedSolid[]>();
  /** The ground has no edge, so each square's tiles are made when it is first needed. */
  private readonly cells = new Map<number, Cell>();
  private readonly large: Cell;

  /** `large` solids are few, and may each cover more squares than are worth listing. */
  constructor(
    readonly ground: Ground,
    small: readonly FixedSolid[] = [],
    large: readonly FixedSolid[] = [],
    readonly moving: readonly MovingSolid[] = [],
  ) {
    this.large = new Cell(large);
    for (const solid of small) {
      forEachSquareUnder(solid.bounds, (east, south) => {
        const solids = this.solidsByCell.get(patchKey(east, south));
        if (solids) solids.push(solid);
        else this.solidsByCell.set(patchKey(east, south), [solid]);
      });
    }
  }

  fixedIn(box: Box3): Set<FixedSolid> {
    const found = new Set<FixedSolid>();
    this.large.gather(box, found);
    forEachSquareUnder(box, (east, south) => this.cellAt(east, south).gather(box, found));
    return found;
  }

  private cellAt(east: number, south: number): Cell {
    const key = patchKey(east, south);
    let cell = this.cells.get(key);
    if (!cell) {
      cell = new Cell([...(this.solidsByCell.get(key) ?? []), ...groundCell(this.ground, east, south)]);
      this.cells.set(key, cell);
    }
    return cell;
  }
}

const sharesInRun =
  ({ drawn, run, dispatchS }: ParkCoaster) =>
  (step: number): TrackShares[] =>
    [step, step + 1].map((each) =>
      trackSharesAt(drawn.network, run.moves, each - Math.round(dispatchS * STEPS_PER_SECOND)),
    );

/** The ground, coasters and scenery of a ride, with all the trains unless something else is to move. */
export function solidParkOf(report: Report, moving?: readonly MovingSolid[]): SolidPark {
  const { ground, scenery = NO_SCENERY } = report;
  const coasters = parkCoastersOf(report);
  const trainsBefore = (index: number): number =>
    sum(coasters.slice(0, index), ({ otherFrontsM }) => 1 + otherFrontsM.length);
  const cars = moving ?? coasters.flatMap((coaster, index) => carSolids(coaster, trainsBefore(index)));
  const pieces = coasters.map((coaster) => coasterPieces(coaster, ground));
  const built = pieces.flatMap(standingSolids);
  const movers = coasters.flatMap((coaster, index) => trackSolids(pieces[index], sharesInRun(coaster)));
  const small = built.filter((solid) => !isWide(solid));
  return new SolidPark(
    ground,
    small,
    [...scenerySolids(scenery, ground), ...built.filter(isWide)],
    [...cars, ...movers],
  );
}
