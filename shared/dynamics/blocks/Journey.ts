// One train on its itinerary: which leg and block it is in, and what it keeps from the others.

import { wrap } from '../../core';
import type { Span } from '../../geometry';
import type { Course } from '../course/course';
import { lastLegFromM, originalOf, plannedTurnBacksOf, type Zone } from '../devices/zones';
import { type Motion, motionOf } from '../stepper/stepper';
import { placeTrain, type TrainState } from '../stepper/trainState';
import { noseM, trainLengthM } from '../train/train';
import type { Train } from '../train/trainFields';
import { type Block, blocksOf, type SwitchUse } from './blocks';
import { type Itinerary, leadingEndOf, progressAt, type Stage, TOUCHING_M, turningZonesOf } from './itinerary';

export const areOverlapping = (spans: readonly Span[], others: readonly Span[]): boolean =>
  spans.some((one) =>
    others.some((other) => Math.min(one.endM, other.endM) - Math.max(one.startM, other.startM) > TOUCHING_M),
  );

/** What a train that has stopped on a mark is doing. Moving track goes through all three. */
export interface Standing {
  phase: 'pausing' | 'carried' | 'unlocking';
  sinceStep: number;
}

/** Blocks and stages are counted on from cycle to cycle, and from before the first. */
export class Journey {
  /** Replaced at each dispatch, so that the devices' memories start each lap afresh. */
  state: TrainState;
  motion: Motion;
  /** How often it has been dispatched since the start. */
  laps = 0;
  standing: Standing | null = null;
  /** The blocks of its leading and trailing ends. */
  block = 0;
  rearBlock = 0;
  /** The furthest block that is kept for it. */
  reserved = 0;
  /** The last block that it has been cleared to leave. Nothing takes that back. */
  clearedFrom = -Infinity;
  /** The last block at whose end it has stood. It then needs no more of that block than its berth. */
  stoodIn = -Infinity;
  /** The last block whose stop it has made, or is to pass. */
  releasedFrom = -Infinity;
  /** Whether it has reached the rails on which it is to turn back. */
  isTurning = false;
  /** The switches of the blocks up to `reserved` that it has yet to clear, in order. */
  switches: SwitchUse[] = [];
  /** The last that it has cleared. */
  switchBehind: SwitchUse | undefined;
  /** What has been taken off its distance, on a plain circuit, by the laps that it has made. */
  lappedM = 0;
  stage: Stage;
  readonly blocks: Block[];
  private stageCount = 0;
  private cycleStartM = 0;
  /** Until its front car gets here, it comes to nothing that the signalling has to know of. */
  private quietUntilM = -Infinity;
  private readonly turningZones: Set<Zone>;

  constructor(
    private readonly course: Course,
    private readonly train: Train,
    readonly itinerary: Itinerary,
  ) {
    this.blocks = blocksOf(course, train, itinerary);
    this.turningZones = turningZonesOf(itinerary);
    this.stage = itinerary.stages[0];
    this.state = placeTrain(course, { ...train, body: undefined }, 0, 0);
    this.motion = motionOf(course, this.state);
  }

  get progressM(): number {
    const { stage } = this;
    return this.cycleStartM + progressAt(stage, leadingEndOf(this.train, this.state.frontM, stage.leg.direction));
  }

  get rearProgressM(): number {
    return this.progressM - trainLengthM(this.train);
  }

  get isCruising(): boolean {
    const { frontM, speedMps, turnBacks, plannedTurnBacks } = this.state;
    return (
      speedMps > 0 && frontM < this.quietUntilM && turnBacks <= plannedTurnBacks && this.motion.stall.kind === null
    );
  }

  /** Finds how far it can cruise. That is only ever forwards, on a leg with no turn-back and clear of any switch. */
  lookAhead(): void {
    const { stage, state, block, rearBlock, progressM } = this;
    const { hold, halt } = this.blockAt(block);
    const isPlain = stage.leg.exit?.kind === 'lap' && this.switches.length === 0 && this.isOnLegOfHold;
    const roomM = Math.min(
      this.endOf(block) - progressM,
      rearBlock < block ? this.endOf(rearBlock) - this.rearProgressM : Infinity,
      Math.min(stage.untilM, hold && halt.kind !== 'signal' ? hold.zone.startM : Infinity) -
        noseM(this.train, state.frontM),
    );
    this.quietUntilM = isPlain ? state.frontM + roomM : -Infinity;
  }

  blockAt(count: number): Block {
    const { blocks } = this;
    return blocks[((count % blocks.length) + blocks.length) % blocks.length];
  }

  /** The progress at which a block ends. */
  endOf(count: number): number {
    return this.blockAt(count).endM + this.startOfCycle(count, this.blocks.length);
  }

  /** Whether the hold of the block that it is in lies on its present leg. */
  get isOnLegOfHold(): boolean {
    const cycles = Math.floor(this.block / this.blocks.length);
    return this.stageCount === cycles * this.itinerary.stages.length + this.blockAt(this.block).stage;
  }

  /** At rest at the end of a block. */
  placeInBlock(count: number): void {
    const { stage, hold } = this.blockAt(count);
    const cycles = Math.floor(count / this.blocks.length);
    this.place(cycles * this.itinerary.stages.length + stage, hold?.frontM ?? 0, 0, count);
    this.stoodIn = count;
  }

  /** Anywhere on the first cycle, or just before it. */
  placeAt(frontM: number, speedMps: number): void {
    const stage = this.itinerary.stages.findIndex(({ leg }) => frontM >= leg.startM && frontM <= leg.endM);
    this.place(Math.max(0, stage), frontM, speedMps);
  }

  reserveNext(): void {
    this.addSwitchesOf(++this.reserved);
    this.quietUntilM = -Infinity;
  }

  /** The same rails, or the same moving track in its other place, on the next leg. */
  passToNextStage(): void {
    const { shiftM } = this.stage;
    this.state.frontM += shiftM;
    if (this.state.markM !== null) this.state.markM += shiftM;
    if (this.state.stopM !== null) this.state.stopM += shiftM;
    if (!this.course.network) this.lappedM -= shiftM;
    this.enterStage(this.stageCount + 1);
  }

  dispatch(): void {
    const { frontM, freeCars } = this.state;
    this.state = placeTrain(this.course, this.train, frontM, 0);
    this.state.freeCars = freeCars;
    this.motion = motionOf(this.course, this.state);
    this.laps++;
    this.enterStage(this.stageCount);
  }

  /** Whether it is on any of the rails, may roll back onto them, or has been promised them. */
  claims(rails: readonly Span[]): boolean {
    for (let count = this.rearBlock; count <= this.reserved; count++) {
      const block = this.blockAt(count);
      const isLeaving = count < this.block || count === this.stoodIn;
      if (areOverlapping(isLeaving ? block.berth : block.rails, rails)) return true;
    }
    return false;
  }

  private startOfCycle(count: number, perCycle: number): number {
    const cycles = Math.floor(count / perCycle);
    return cycles === 0 ? 0 : cycles * this.itinerary.cycleM;
  }

  private place(stageCount: number, frontM: number, speedMps: number, block?: number): void {
    this.state = placeTrain(this.course, this.train, frontM, speedMps);
    this.motion = motionOf(this.course, this.state);
    this.enterStage(stageCount);
    const firstCount = this.itinerary.cycleM < Infinity ? -this.blocks.length : 0;
    this.block = block ?? firstCount;
    while (block === undefined && this.progressM > this.endOf(this.block)) this.block++;
    this.rearBlock = this.reserved = this.block;
    this.switches = [];
    this.addSwitchesOf(this.block);
    this.switches = this.switches.filter(({ leaveM }) => leaveM > this.rearProgressM);
  }

  private addSwitchesOf(count: number): void {
    const startM = this.startOfCycle(count, this.blocks.length);
    for (const use of this.blockAt(count).switches)
      this.switches.push({ ...use, enterM: use.enterM + startM, leaveM: use.leaveM + startM });
  }

  private enterStage(count: number): void {
    const { stages } = this.itinerary;
    this.stageCount = count;
    this.stage = stages[wrap(count, stages.length)];
    this.cycleStartM = this.startOfCycle(count, stages.length);
    this.isTurning = false;
    this.quietUntilM = -Infinity;
    if (!this.course.network) return;

    // The route's own turn-backs are allowed as the train reaches them. These are the ones that devices ask for.
    const { state, stage } = this;
    const { direction, exit } = stage.leg;
    const zones = stage.zones.filter((zone) => !this.turningZones.has(originalOf(zone)));
    const isToTurn = state.lastDirection === -direction;
    state.plannedTurnBacks = state.turnBacks + Number(isToTurn) + plannedTurnBacksOf(zones);
    const turnsAhead = exit?.kind === 'rollback' || exit?.kind === 'dead-end';
    state.lastLegFromM = turnsAhead ? Infinity : lastLegFromM(this.course.incline.bones, zones, state.frontM);
    if (direction < 0 && state.lastDirection === 0) state.lastDirection = direction;
  }
}
