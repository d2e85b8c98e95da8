// The state of the switches and the moving track, which take time to move.
import { durationOf, returnDurationOf } from '../network/carriage';
import type { Network, Way } from '../network/network';
import type { CarriageMove, SwitchMove, TrackMoves } from '../network/trackMoves';
import { STEPS_PER_SECOND } from '../train/clock';

const stepsIn = (durationS: number): number => Math.ceil(durationS * STEPS_PER_SECOND);

export class Interlocking {
  readonly moves: TrackMoves = { switches: [], carriages: [] };
  step = 0;
  /** The step at which the last thing to have moved comes to rest. */
  stillFromStep = 0;
  /** The latest move of each. */
  private readonly switches: (SwitchMove | undefined)[] = [];
  private readonly carriages: (CarriageMove | undefined)[] = [];

  constructor(private readonly network?: Network) {}

  /** Before the first step: a switch starts as it is first wanted. */
  preset(index: number, way: Way): void {
    if (!this.switches[index]) this.startSwitch(index, way, 0);
  }

  isSet(index: number, way: Way): boolean {
    const move = this.switches[index];
    return move?.way === way && move.endStep <= this.step;
  }

  /** How long a switch would still need in order to lie one way. */
  stepsUntilSet(index: number, way: Way): number {
    const move = this.switches[index];
    const leftSteps = Math.max(0, (move?.endStep ?? 0) - this.step);
    return move?.way === way ? leftSteps : leftSteps + stepsIn(this.network?.switches[index].moveS ?? 0);
  }

  /** A switch that is moving finishes that move first. The caller must hold it, and be clear of it. */
  set(index: number, way: Way): void {
    const move = this.switches[index];
    if (move?.way !== way && (move?.endStep ?? 0) <= this.step)
      this.startSwitch(index, way, this.stepsUntilSet(index, way));
  }

  /** Whether a train can drive onto a carriage. */
  isInPlace(carriage: number): boolean {
    const move = this.carriages[carriage];
    return !move || (move.train === null && move.endStep <= this.step);
  }

  /** Whether it has set off back, empty, from where its last train left it. */
  hasLeft(carriage: number): boolean {
    return this.carriages[carriage]?.train === null;
  }

  /** Moves a carriage with a train on it, or back with none. */
  moveCarriage(carriage: number, train: number | null): void {
    const motion = this.network?.carriages[carriage].motion;
    if (!motion) return;
    const endStep = this.step + stepsIn(train === null ? returnDurationOf(motion.pace) : durationOf(motion.pace));
    const move = { carriage, motion, train, startStep: this.step, endStep };
    this.carriages[carriage] = move;
    this.moves.carriages.push(move);
    this.stillFromStep = Math.max(this.stillFromStep, endStep);
  }

  private startSwitch(index: number, way: Way, steps: number): void {
    const move = { switch: index, way, startStep: this.step, endStep: this.step + steps };
    this.switches[index] = move;
    this.moves.switches.push(move);
    this.stillFromStep = Math.max(this.stillFromStep, move.endStep);
  }
}
