// How long each block is kept from other trains by one that never has to wait, and so how often trains can use it.

import { max, mean, sum } from 'd3-array';
import type { Track } from '../../build';
import {
  areOverlapping,
  type Block,
  isStation,
  type Journey,
  returnDurationOf,
  STEP_S,
  type Traffic,
} from '../../dynamics';
import { placeOnTrack, type Span } from '../../geometry';
import { blockKeyOf, railsOfAll } from './timetable';
import { blockName } from './traffic';

export interface BlockUse {
  name: string;
  /** What it ends in. The ride starts in a `station`, and a `platform` is any other that stops trains. */
  kind: 'station' | 'platform' | 'stop' | 'moving-track' | 'signal';
  /** Places on the track. The end is before the start for the block that spans the track's first point. */
  startM: number;
  endM: number;
  /** All the rails that it takes up. */
  rails: Span[];
  /** From the nose coming in until the train is off its rails for good. */
  occupiedS: number;
  /** The part of that for which every train is made to stand. */
  standS: number;
  /** What its switches or its moving track then need, to be ready for the next train. */
  resetS: number;
  /** Only every other train takes it. */
  isInTurn: boolean;
  /** The train rolls back in it, so no brake could divide it there. */
  hasTurnBack: boolean;
  /** The next block has some of its rails, so a train keeps both. */
  isSharedWithNext: boolean;
  /** No number of trains can be dispatched more often than this. */
  leastIntervalS: number;
}

interface Cycle {
  /** The number of dispatches in it. */
  laps: number;
  lengthS: number;
  dwellS: number;
}

/** One passage of a block. Each step is the first at which that is so. */
interface Passage {
  count: number;
  block: Block;
  enteredStep: number;
  /** The train has stood at its end or gone on, and so can no longer roll back to its start. */
  settledStep?: number;
  freedStep?: number;
}

/** As `Journey.claims`, but for what the train has only been promised, or comes to again a cycle later. */
function keeps(journey: Journey, { count, block }: Passage): boolean {
  if (journey.rearBlock <= count) return true;
  for (let later = journey.rearBlock; later <= journey.block && later < count + journey.blocks.length; later++) {
    const { rails, berth } = journey.blockAt(later);
    if (areOverlapping(later < journey.block || later === journey.stoodIn ? berth : rails, block.rails)) return true;
  }
  return false;
}

/** Follows a lone train through one whole cycle of its blocks. */
export class BlockTimer {
  private readonly journey: Journey;
  private readonly first: number;
  private readonly passages: Passage[] = [];
  private open: Passage[] = [];

  constructor(
    private readonly track: Track,
    private readonly traffic: Traffic,
  ) {
    [this.journey] = traffic.trains;
    this.first = this.journey.block + 1;
  }

  get isDone(): boolean {
    return this.passages.length === this.journey.blocks.length && this.open.length === 0;
  }

  /** After each step. */
  note(): void {
    const { journey, passages } = this;
    const { step } = this.traffic.interlocking;
    for (let count = this.first + passages.length; count <= journey.block; count++) {
      if (passages.length === journey.blocks.length) break;
      const passage = { count, block: journey.blockAt(count), enteredStep: step };
      passages.push(passage);
      this.open.push(passage);
    }
    for (const passage of this.open) {
      if (journey.block > passage.count || journey.stoodIn === passage.count) passage.settledStep ??= step;
      if (keeps(journey, passage)) continue;
      passage.freedStep = step;
      this.open = this.open.filter((other) => other !== passage);
    }
  }

  uses(cycle: Cycle): BlockUse[] {
    const keys = [...new Set(this.passages.map(({ block }) => blockKeyOf(block)))];
    const groups = keys.map((key) => this.passages.filter(({ block }) => blockKeyOf(block) === key));
    const inTurn = groups.filter((group) => group.length < cycle.laps).flat();
    return groups.map((group) => this.useOf(group, inTurn, cycle));
  }

  private useOf(group: Passage[], inTurn: Passage[], { laps, lengthS, dwellS }: Cycle): BlockUse {
    const { track, journey } = this;
    const [passage] = group;
    const { block, count, enteredStep, settledStep = enteredStep } = passage;
    // With only one block, the train enters it again before it has left it.
    const occupiedS = Math.min(
      lengthS,
      mean(group, (each) => ((each.freedStep ?? 0) - each.enteredStep) * STEP_S) ?? 0,
    );
    const resetS = sum(group, (each) => this.resetOf(each.count)) / group.length;
    // Two blocks that are taken in turn share the way in, which every train takes.
    const sharesWayIn =
      inTurn.includes(passage) &&
      inTurn.some((other) => other !== passage && areOverlapping(other.block.rails, block.rails));
    const wayInS = sharesWayIn ? (settledStep - enteredStep) * STEP_S + resetS : 0;
    const { halt } = block;
    return {
      name: blockName(track, block),
      kind: kindOf(block),
      startM: placeOnTrack(track.bones, journey.blockAt(count - 1).exitM),
      endM: placeOnTrack(track.bones, block.exitM) || track.bones.lengthM,
      rails: railsOfAll(group.map((each) => each.block)),
      occupiedS,
      standS: halt.kind === 'stop' ? halt.stopS : halt.kind === 'home' ? dwellS : 0,
      resetS,
      isInTurn: inTurn.includes(passage),
      hasTurnBack: block.switches.some(({ isAfterTurn }) => isAfterTurn),
      isSharedWithNext: journey.blocks.length > 1 && areOverlapping(block.rails, journey.blockAt(count + 1).rails),
      leastIntervalS: Math.max(((occupiedS + resetS) * group.length) / laps, wayInS),
    };
  }

  /** Switches and moving track all move at once. A switch has to if the train before left it lying the other way. */
  private resetOf(count: number): number {
    const { journey } = this;
    const { switches = [], carriages = [] } = this.track.network ?? {};
    const { halt, switches: uses } = journey.blockAt(count);
    const before = journey.blocks.flatMap(
      (_, index) => journey.blockAt(count - journey.blocks.length + index).switches,
    );
    const toMove = uses.filter(
      (use) =>
        !use.isAfterTurn &&
        uses.find((first) => first.switch === use.switch) === use &&
        before.findLast((last) => last.switch === use.switch)?.way !== use.way,
    );
    const motion = halt.kind === 'stop' && halt.carriage !== undefined ? carriages[halt.carriage].motion : null;
    return Math.max(max(toMove, (use) => switches[use.switch].moveS) ?? 0, motion ? returnDurationOf(motion.pace) : 0);
  }
}

function kindOf({ halt, hold }: Block): BlockUse['kind'] {
  if (halt.kind !== 'stop') return halt.kind === 'home' ? 'station' : 'signal';
  if (halt.carriage !== undefined) return 'moving-track';
  return hold && isStation(hold.zone.device) ? 'platform' : 'stop';
}
