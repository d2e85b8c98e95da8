// Gives out the blocks, and sets the switches.
//
// A train asks for the block after the one that it is in, and has it once no other train claims any of its rails. Only
// then are that block's switches moved. The train may enter it once they are set, and its moving track is in place.

import type { Network } from '../network/network';
import type { SwitchUse } from './blocks';
import type { Interlocking } from './Interlocking';
import type { Journey } from './Journey';
import type { Obstacle } from './trafficRecord';

const isFirstUse = (use: SwitchUse, uses: readonly SwitchUse[]): boolean =>
  uses.find((first) => first.switch === use.switch) === use;

export class Signalbox {
  /**
   * For each switch that both laps cross, the last train to have been given it. Trains keep their order there: one that
   * overtook would go to the same platform as the train ahead, and leave the other empty.
   */
  private readonly lastOver = new Map<number, number | undefined>();

  /** Each switch starts as it is first wanted. */
  constructor(
    private readonly trains: readonly Journey[],
    private readonly interlocking: Interlocking,
    network?: Network,
  ) {
    const [one = [], other = []] = (network?.laps ?? []).map(({ legs }) =>
      legs.flatMap(({ crossings }) => crossings.map((each) => each.switch)),
    );
    for (const index of other) if (one.includes(index)) this.lastOver.set(index, undefined);

    const [first] = trains;
    const ahead = first.blocks.flatMap((_, count) => first.blockAt(first.block + 1 + count).switches);
    for (const use of [...trains.flatMap(({ switches }) => switches), ...ahead])
      interlocking.preset(use.switch, use.way);
    for (const index of network?.switches.keys() ?? []) interlocking.preset(index, 'main');
  }

  /** Reserves the next block if it can. Null once the train may enter it. */
  obstacleTo(journey: Journey): Obstacle | null {
    if (journey.clearedFrom === journey.block || !journey.blockAt(journey.block).hold) return null;
    const { rails, switches, halt } = journey.blockAt(journey.block + 1);
    if (journey.reserved === journey.block) {
      const train = this.trains.findIndex((other) => other !== journey && other.claims(rails));
      if (train >= 0) return { train };
      const own = this.trains.indexOf(journey);
      const outOfTurn = switches
        .map((use) => this.lastOver.get(use.switch) ?? own)
        .find((last) => last !== own && this.after(last) !== own);
      if (outOfTurn !== undefined) return { train: this.after(outOfTurn) };
      for (const use of switches) if (this.lastOver.has(use.switch)) this.lastOver.set(use.switch, own);
      journey.reserveNext();
    }
    const ahead = journey.switches.filter(
      ({ leaveM, isAfterTurn }) => leaveM > journey.endOf(journey.block) && !isAfterTurn,
    );
    const unset = ahead.find((use) => isFirstUse(use, ahead) && !this.interlocking.isSet(use.switch, use.way));
    if (unset) return { switch: unset.switch };
    const carriage = halt.kind === 'stop' ? halt.carriage : undefined;
    if (carriage !== undefined && !this.interlocking.isInPlace(carriage)) return { carriage };
    journey.clearedFrom = journey.block;
    return null;
  }

  /**
   * Moves each switch that a train has been given to the way that it is next to cross, once the train is clear of it.
   */
  setSwitchesFor({ switches, progressM }: Journey): void {
    for (const use of switches) {
      if (isFirstUse(use, switches) && progressM <= use.enterM) this.interlocking.set(use.switch, use.way);
    }
  }

  private after(train: number): number {
    return (train + 1) % this.trains.length;
  }
}
