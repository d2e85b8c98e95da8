import type { Interlocking } from './Interlocking';
import type { Journey } from './Journey';
import type { BlockWait, Obstacle, TrafficFault, TrafficLog } from './trafficRecord';

/** A train that is released in one step may free another in the next. */
const SETTLING_STEPS = 3;

function areSame(one: Obstacle, other: Obstacle): boolean {
  if ('train' in one) return 'train' in other && one.train === other.train;
  return 'switch' in one ? 'switch' in other && one.switch === other.switch : 'carriage' in other;
}

export class Logbook implements TrafficLog {
  readonly visits: TrafficLog['visits'] = [];
  readonly waits: BlockWait[] = [];
  private readonly openWaits = new Map<Journey, BlockWait>();

  constructor(
    private readonly trains: readonly Journey[],
    private readonly interlocking: Interlocking,
  ) {}

  noteEntering(journey: Journey): void {
    const [train, block] = [this.trains.indexOf(journey), journey.blockAt(journey.block)];
    const { step } = this.interlocking;
    const stoodStep = journey.stoodIn === journey.block ? step : Infinity;
    this.visits.push({ train, block, startStep: step, endStep: Infinity, stoodStep });
  }

  noteStanding(journey: Journey): void {
    const visit = this.visits.findLast(({ train }) => this.trains[train] === journey);
    if (visit) visit.stoodStep = this.interlocking.step;
  }

  noteWaiting(journey: Journey, obstacle: Obstacle | null): void {
    if (!obstacle && this.openWaits.size === 0) return;
    const open = this.openWaits.get(journey);
    if (open && obstacle ? areSame(open.obstacle, obstacle) : !open && !obstacle) return;
    const startStep = this.interlocking.step;
    if (open) open.endStep = startStep;
    this.openWaits.delete(journey);
    if (!obstacle) return;
    const [train, block] = [this.trains.indexOf(journey), journey.blockAt(journey.block)];
    const wait = { train, block, obstacle, startStep, endStep: Infinity };
    this.openWaits.set(journey, wait);
    this.waits.push(wait);
  }

  /** Its trailing end has left the earliest block that it was in. */
  noteLeaving(journey: Journey): void {
    const visit = this.visits.find(({ train, endStep }) => this.trains[train] === journey && endStep === Infinity);
    if (visit) visit.endStep = this.interlocking.step;
  }

  /** If every train is waiting and nothing else is moving either, nothing ever will. */
  deadlock(): TrafficFault | null {
    if (this.openWaits.size < this.trains.length) return null;
    const waits = [...this.openWaits.values()].sort((one, other) => one.train - other.train);
    const stillFromStep = Math.max(this.interlocking.stillFromStep, ...waits.map(({ startStep }) => startStep));
    return this.interlocking.step > stillFromStep + SETTLING_STEPS ? { kind: 'deadlock', waits } : null;
  }
}
