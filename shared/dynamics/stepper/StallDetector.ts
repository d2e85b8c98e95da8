// Detects a ride that will never end, though its train has not come exactly to rest.
import { STEPS_PER_SECOND } from '../train/clock';
import type { TrainState } from './trainState';

/** The train's range of motion is measured over windows of between these lengths. */
const WINDOW_STEPS = 10 * STEPS_PER_SECOND;
const LONGEST_WINDOW_STEPS = 6 * WINDOW_STEPS;
/**
 * Places this close count as the same. At that rate, a train would gain less than a metre before its ride timed out.
 */
const SAME_M = 0.005;
/** A boat that goes to and fro by less than this is only riding the waves. */
const BOBBING_M = 0.5;

/**
 * `stuck` is a train that gets nowhere: drag slows a boat without ever quite stopping it. `swinging` is one that has
 * turned back unplanned, and goes on between the same two places: it has no friction, or a drive makes up for that.
 */
export type StallKind = 'stuck' | 'swinging';

export class StallDetector {
  kind: StallKind | null = null;
  private steps = 0;
  private startSpeedMps = 0;
  private startTurnBacks = 0;
  private leastM = Infinity;
  private mostM = -Infinity;
  private lastLeastM = Number.NaN;
  private lastMostM = Number.NaN;

  constructor(private readonly state: TrainState) {}

  /**
   * Call after each step. It ignores a train that is at rest or waiting for a block: the devices decide whether that
   * one goes on.
   */
  note(hasMoved: boolean): void {
    const { frontM, speedMps, turnBacks, plannedTurnBacks, hold } = this.state;
    if (!hasMoved || (hold && Math.abs(hold.frontM - frontM) < BOBBING_M)) {
      this.beginWindow();
      return;
    }
    if (frontM < this.leastM) this.leastM = frontM;
    if (frontM > this.mostM) this.mostM = frontM;
    if (++this.steps < WINDOW_STEPS) return;

    const rangeM = this.mostM - this.leastM;
    const swings = turnBacks - this.startTurnBacks;
    if (rangeM < SAME_M && (swings > 0 || Math.abs(speedMps) <= Math.abs(this.startSpeedMps))) this.kind = 'stuck';
    // The window is extended until a slowly swinging train has reached both ends.
    else if (swings < 2 && turnBacks > plannedTurnBacks && rangeM > BOBBING_M && this.steps < LONGEST_WINDOW_STEPS)
      return;
    else if (swings > 1 && this.startTurnBacks > plannedTurnBacks) {
      const changeM = Math.abs(this.leastM - this.lastLeastM) + Math.abs(this.mostM - this.lastMostM);
      if (changeM < SAME_M) this.kind = rangeM < BOBBING_M ? 'stuck' : 'swinging';
      [this.lastLeastM, this.lastMostM] = [this.leastM, this.mostM];
    }
    this.beginWindow();
  }

  private beginWindow(): void {
    this.steps = 0;
    this.startSpeedMps = this.state.speedMps;
    this.startTurnBacks = this.state.turnBacks;
    this.leastM = Infinity;
    this.mostM = -Infinity;
  }
}
