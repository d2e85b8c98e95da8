// The last few steps, and the moment between two of them that is to be drawn.
import { Quaternion, Vector3 } from 'three';
import { clamp, lerp } from '../../../shared/core';
import { STEPS_PER_SECOND } from '../../../shared/dynamics';
import type { Placed, Pose, Snapshot } from '../../../shared/studies';

const KEPT_STEPS = 12;
/** The view runs this far behind the worker, so that a late step does not show. */
const BEHIND_STEPS = 2;
/** How much of its error the view's clock makes up when steps arrive. */
const CATCH_UP = 0.1;
/** Anything that moves farther in a step was put there. */
const LEAP_M = 5;

export interface SnapshotPair {
  from: Snapshot;
  to: Snapshot;
  share: number;
}

export class SnapshotBuffer {
  private snapshots: Snapshot[] = [];
  /** The step that would be drawn at time 0 of the page's clock. */
  private offsetSteps = 0;

  get latest(): Snapshot | undefined {
    return this.snapshots.at(-1);
  }

  clear(): void {
    this.snapshots = [];
  }

  add(snapshots: Snapshot[], nowMs: number): void {
    const isFirst = this.snapshots.length === 0;
    this.snapshots = [...this.snapshots, ...snapshots].slice(-KEPT_STEPS);
    const wanted = snapshots[snapshots.length - 1].step - BEHIND_STEPS - (nowMs / 1000) * STEPS_PER_SECOND;
    const isAdrift = isFirst || Math.abs(wanted - this.offsetSteps) > KEPT_STEPS / 2;
    this.offsetSteps = isAdrift ? wanted : lerp(this.offsetSteps, wanted, CATCH_UP);
  }

  pairAt(nowMs: number): SnapshotPair | null {
    const { snapshots } = this;
    if (snapshots.length === 0) return null;
    const step = this.offsetSteps + (nowMs / 1000) * STEPS_PER_SECOND;
    const position = clamp(step - snapshots[0].step, 0, snapshots.length - 1);
    const index = Math.floor(position);
    const [from, to] = [snapshots[index], snapshots[Math.min(index + 1, snapshots.length - 1)]];
    return { from: from.cut === to.cut ? from : to, to, share: position - index };
  }
}

export const snapshotBuffer = new SnapshotBuffer();

export function poseBetween(from: Placed, to: Placed, share: number): Pose {
  const [start, end] = [new Vector3(...from.position), new Vector3(...to.position)];
  const within = start.distanceTo(end) > LEAP_M ? 1 : share;
  return {
    position: start.lerp(end, within),
    orientation: new Quaternion(...from.orientation).slerp(new Quaternion(...to.orientation), within),
  };
}

/** Every part of a frame draws the same moment, which the camera sets. */
export const drawn: { pair: SnapshotPair | null } = { pair: null };
