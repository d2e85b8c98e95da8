// The supports that a coaster has so far. Later ones keep out of them, or hang on their legs.
import { Line3, Vector3 } from 'three';
import { MAX_ROD_RADIUS_M, type Rod } from '../../../geometry';
import { rodOfFooter } from '../obstructions';
import type { Beam, Support } from '../support';

const CELL_M = 6;
/** Left between two supports, so that either can grow to carry its load. */
const GAP_M = 0.2;

interface Entry {
  rod: Rod;
  support: Support;
}

export interface Leg {
  beam: Beam;
  support: Support;
}

const [line, standing, nearest] = [new Line3(), new Line3(), new Vector3()];

/** The squares of the ground plan that lie within `marginM` of a line. */
function cellsAlong(from: Vector3, to: Vector3, marginM: number): Set<number> {
  const [eastM, southM] = [to.x - from.x, to.z - from.z];
  const steps = Math.max(1, Math.ceil(Math.hypot(eastM, southM) / CELL_M));
  const [halfEastM, halfSouthM] = [eastM, southM].map((runM) => Math.abs(runM) / steps / 2 + marginM);
  const cellOf = (atM: number): number => Math.floor(atM / CELL_M);
  const keys = new Set<number>();
  for (let step = 0.5; step < steps; step++) {
    const [x, z] = [from.x + (eastM * step) / steps, from.z + (southM * step) / steps];
    for (let east = cellOf(x - halfEastM); east <= cellOf(x + halfEastM); east++) {
      // Squares far apart may share a key, which costs only a few more comparisons.
      for (let south = cellOf(z - halfSouthM); south <= cellOf(z + halfSouthM); south++) keys.add(east * 8192 + south);
    }
  }
  return keys;
}

function fileIn<Item>(cells: Map<number, Item[]>, item: Item, { from, to }: Rod, marginM: number): void {
  for (const key of cellsAlong(from, to, marginM)) {
    const cell = cells.get(key);
    if (cell) cell.push(item);
    else cells.set(key, [item]);
  }
}

export class StandingSupports {
  private readonly rods = new Map<number, Entry[]>();
  private readonly legs = new Map<number, Leg[]>();
  private readonly struckOut = new Set<Support>();
  /** Filing waits for the first question, which most wooden coasters never ask. */
  private readonly unfiled: Support[] = [];

  add(support: Support): void {
    if (!this.struckOut.delete(support)) this.unfiled.push(support);
  }

  remove(support: Support): void {
    this.struckOut.add(support);
  }

  /** A rod that is joined to a support may touch it. */
  isCutBy(rod: Rod, joinedTo?: Support): boolean {
    this.file();
    line.set(rod.from, rod.to);
    const [lowM, highM] = [Math.min(rod.from.y, rod.to.y), Math.max(rod.from.y, rod.to.y)];
    const meets = ({ rod: { from, to, radiusM }, support }: Entry): boolean => {
      const apartM = radiusM + rod.radiusM + GAP_M;
      if (Math.min(from.y, to.y) > highM + apartM || Math.max(from.y, to.y) < lowM - apartM) return false;
      if (support === joinedTo || this.struckOut.has(support)) return false;
      return line.distanceSqToLine3(standing.set(from, to)) < apartM ** 2;
    };
    for (const key of cellsAlong(rod.from, rod.to, 0)) if (this.rods.get(key)?.some(meets)) return true;
    return false;
  }

  /** Steel legs that reach the ground, and pass within `reachM` of a place. */
  legsNear(place: Vector3, reachM: number): Leg[] {
    this.file();
    const near = new Set<Leg>();
    for (const key of cellsAlong(place, place, reachM)) {
      for (const leg of this.legs.get(key) ?? []) {
        line.set(leg.beam.from, leg.beam.to).closestPointToPoint(place, true, nearest);
        if (nearest.distanceTo(place) < reachM && !this.struckOut.has(leg.support)) near.add(leg);
      }
    }
    return [...near];
  }

  private file(): void {
    for (const support of this.unfiled.splice(0)) {
      // Timber braces are cut to fit round whatever passes through them.
      const beams = support.beams.filter(({ role, size }) => role === 'leg' || size.material === 'steel');
      for (const rod of [...beams, ...support.footers.map(rodOfFooter)])
        fileIn(this.rods, { rod, support }, rod, rod.radiusM + MAX_ROD_RADIUS_M + GAP_M);
      for (const beam of beams) {
        const isLeg = beam.role === 'leg' && beam.ends[1].kind === 'footer' && beam.size.material === 'steel';
        if (isLeg) fileIn(this.legs, { beam, support }, beam, 0);
      }
    }
  }
}
