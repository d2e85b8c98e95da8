// Boxes swept along the track, such as the riders' envelope, and what cuts them.
import { type Box3, Quaternion, Vector3 } from 'three';
import { type Bones, segmentsOf } from './bones';
import { FORWARD, Frame } from './frame';
import { type PosedSpan, posedFrameAt } from './posedSpan';

const SLICE_M = 1;
const CELL_M = 4;
/** The thickest rod that may be asked about. */
export const MAX_ROD_RADIUS_M = 1;

/** A straight member. A point is a rod with no length. */
export interface Rod {
  from: Vector3;
  to: Vector3;
  radiusM: number;
}

/** A metre of the sweep, which is taken to be straight. */
interface Slice {
  distanceM: number;
  position: Vector3;
  forward: Vector3;
  toTrack: Quaternion;
  /** On a bend, each slice is longer so that its outer corners still meet its neighbours'. */
  halfLengthM: number;
  lastQuery: number;
}

const localFrom = new Vector3();
const localTo = new Vector3();

/** Squares far apart may share a key, which costs only a few more comparisons. */
const cellKey = (east: number, south: number): number => east * 8192 + south;
const cellOf = (coordinateM: number): number => Math.floor(coordinateM / CELL_M);

/** The slab test: the segment is clipped to the box, grown by the rod's radius, one axis at a time. */
function segmentMeets({ min, max }: Box3, halfLengthM: number, radiusM: number): boolean {
  let enter = 0;
  let leave = 1;
  const clip = (start: number, end: number, low: number, high: number): boolean => {
    if (start === end) return start > low - radiusM && start < high + radiusM;
    const atLow = (low - radiusM - start) / (end - start);
    const atHigh = (high + radiusM - start) / (end - start);
    enter = Math.max(enter, Math.min(atLow, atHigh));
    leave = Math.min(leave, Math.max(atLow, atHigh));
    return enter < leave;
  };
  return (
    clip(localFrom.z, localTo.z, -halfLengthM, halfLengthM) &&
    clip(localFrom.x, localTo.x, min.x, max.x) &&
    clip(localFrom.y, localTo.y, min.y, max.y)
  );
}

export class SweptEnvelope {
  /** A spatial hash. Each slice is listed in every cell of the ground plan from which a rod could reach it. */
  private readonly cells = new Map<number, Slice[]>();
  private readonly reachM: number;
  private queries = 0;

  /** The boxes are on the track's axes, with x to the left and y up. Their z is ignored. */
  constructor(
    bones: Bones,
    private readonly boxes: readonly Box3[],
    spans: readonly PosedSpan[] = segmentsOf(bones),
  ) {
    const cornersM = boxes.map(({ min, max }) => Math.hypot(Math.max(-min.x, max.x), Math.max(-min.y, max.y)));
    const cornerM = Math.max(...cornersM);
    this.reachM = cornerM + SLICE_M;
    const frame = new Frame();
    for (const span of spans) {
      const { startM, endM } = span;
      for (let distanceM = startM + SLICE_M / 2; distanceM < endM + SLICE_M / 2; distanceM += SLICE_M) {
        const { position, orientation, rate } = posedFrameAt(bones, span, distanceM, frame);
        const halfLengthM = (SLICE_M / 2) * Math.min(2, 1 + cornerM * Math.hypot(rate.x, rate.y));
        const toTrack = new Quaternion().copy(orientation).conjugate();
        this.file({
          distanceM,
          position: position.clone(),
          forward: frame.axis(FORWARD),
          toTrack,
          halfLengthM,
          lastQuery: 0,
        });
      }
    }
  }

  /** A distance along the track at which the rod enters, among those that count; null if there is none. */
  cutBy(rod: Rod, counts?: (distanceM: number) => boolean): number | null {
    const { from, to, radiusM } = rod;
    const eastM = to.x - from.x;
    const upM = to.y - from.y;
    const southM = to.z - from.z;
    const query = ++this.queries;
    // No point of the rod is more than a quarter of a square from one that is looked up.
    const steps = Math.ceil(Math.sqrt(eastM * eastM + southM * southM) / (CELL_M / 2));
    for (let step = 0; step <= steps; step++) {
      const share = step / Math.max(1, steps);
      const key = cellKey(cellOf(from.x + eastM * share), cellOf(from.z + southM * share));
      for (const slice of this.cells.get(key) ?? []) {
        // Most slices are wholly before the rod or wholly past it, which is quick to tell.
        const { position, forward } = slice;
        const pastM = slice.halfLengthM + radiusM;
        const fromM =
          (from.x - position.x) * forward.x + (from.y - position.y) * forward.y + (from.z - position.z) * forward.z;
        const toM = fromM + eastM * forward.x + upM * forward.y + southM * forward.z;
        if ((fromM > pastM && toM > pastM) || (fromM < -pastM && toM < -pastM) || slice.lastQuery === query) continue;
        slice.lastQuery = query;
        if (this.meets(slice, rod) && (counts?.(slice.distanceM) ?? true)) return slice.distanceM;
      }
    }
    return null;
  }

  private meets({ position, toTrack, halfLengthM }: Slice, { from, to, radiusM }: Rod): boolean {
    const reachM = this.reachM + 2 * radiusM;
    if (Math.min(from.y, to.y) > position.y + reachM || Math.max(from.y, to.y) < position.y - reachM) return false;
    localFrom.subVectors(from, position).applyQuaternion(toTrack);
    if (to === from) localTo.copy(localFrom);
    else localTo.subVectors(to, position).applyQuaternion(toTrack);
    for (const box of this.boxes) {
      // A rod that is wholly above or below needs no clipping.
      if (Math.max(localFrom.y, localTo.y) < box.min.y - radiusM) continue;
      if (Math.min(localFrom.y, localTo.y) > box.max.y + radiusM) continue;
      if (segmentMeets(box, halfLengthM, radiusM)) return true;
    }
    return false;
  }

  private file(slice: Slice): void {
    const { x, z } = slice.position;
    const reachM = this.reachM + MAX_ROD_RADIUS_M + CELL_M / 4;
    for (let east = cellOf(x - reachM); east <= cellOf(x + reachM); east++) {
      for (let south = cellOf(z - reachM); south <= cellOf(z + reachM); south++) {
        const cell = this.cells.get(cellKey(east, south));
        if (cell) cell.push(slice);
        else this.cells.set(cellKey(east, south), [slice]);
      }
    }
  }
}
