// The sections that have been laid so far, and the end from which the next goes on.
import { MAX_TRACK_LENGTH_M, metres, phrase } from '../core';
import type { Section, TrackDesign } from '../design';
import { hasStation, isJunction, isMovingTrack, straightOn } from '../design';
import { endsBlock } from '../dynamics';
import { frameOnLine, type Joint, jointOfPin, type Pin, ShapeError, startJoint } from '../sections';
import type { BuildCache } from './buildCache';
import { assemble, type Track } from './laying/assemble';
import {
  type BuildContext,
  entryOf,
  type LaidSection,
  laySection,
  leftOut,
  lengthOf,
  speedRowOf,
} from './laying/laySection';
import type { Approach } from './network/Branches';
import { leavesByNearEnd, movementOf, waysFrom, withMotion } from './network/junctions';
import { carriageAsStation } from './network/leadIn';
import { bridged } from './pins/bridge';
import { bentToEntry, movedEntryOf } from './pins/leadIn';
import { bentToMeet, jointsMatch } from './pins/slack';
import { type BuildProblem, nameOf, problemWith } from './problems';
import type { LayResult } from './speed/SpeedSolver';
import { SpeedSolver } from './speed/SpeedSolver';

type Run = Pick<Approach, 'leadIn' | 'isBackwards'> & { start: number };

/** Plain track that runs through one section of a network, from where the design's train last has a known speed. */
export interface PlainLine {
  track: Track;
  /** Of that section. */
  index: number;
  isBackwards: boolean;
}

function isBeforeStation(upToHere: readonly Section[], after: readonly Section[]): boolean {
  return !upToHere[0].pin && !upToHere.some(hasStation) && after.some(hasStation);
}

export class Laying {
  laid: LaidSection[] = [];
  lengthM = 0;
  trackStart: Joint | null = null;
  end: Joint;
  /** The index of the first section since the last pin or junction. */
  private runStart = 0;
  private solver: SpeedSolver;
  /** What the design's train rides between the last pin and `runStart`. */
  private leadIn: Approach['leadIn'] = [];
  private isBackwards = false;
  /** Each `runStart` so far, with how the train gets there. */
  private readonly runs: Run[] = [{ start: 0, leadIn: [], isBackwards: false }];

  constructor(
    readonly design: TrackDesign,
    readonly cache: BuildCache | undefined,
    readonly spacingM: number,
  ) {
    this.end = cache?.startOf(design) ?? startJoint(design.start);
    this.solver = new SpeedSolver(design);
  }

  /** One that goes on from the same end, and leaves this one as it is. */
  copy(): Laying {
    const { laid, runStart, lengthM, trackStart, end, leadIn, isBackwards } = this;
    const carried = { laid: [...laid], runStart, lengthM, trackStart, end, leadIn, isBackwards };
    const solver = new SpeedSolver(this.design, isBackwards);
    return Object.assign(new Laying(this.design, undefined, this.spacingM), carried, { solver });
  }

  contextBefore(next?: Section): BuildContext {
    const { design, end: entry, trackStart, spacingM } = this;
    return { design, entry, trackStart, next, roomM: MAX_TRACK_LENGTH_M - this.lengthM, spacingM };
  }

  /** The sections that the design's train rides to get here; null if that is not known. */
  private runUp(): LaidSection[] | null {
    return this.leadIn && [...this.leadIn, ...this.laid.slice(this.runStart)];
  }

  approach(): Approach {
    const { end, solver, isBackwards } = this;
    return { end, solver, isBackwards, leadIn: this.runUp() };
  }

  /** Starts a new run, after the mark if there is one. */
  goOnFrom({ end, leadIn, solver, isBackwards }: Approach, mark?: Section): void {
    if (mark) this.keep(leftOut(mark, end));
    [this.end, this.leadIn, this.solver, this.isBackwards] = [end, leadIn, solver, isBackwards];
    this.runStart = this.laid.length;
    this.runs.push({ start: this.runStart, leadIn, isBackwards });
  }

  add(section: Section, after: readonly Section[]): LaidSection {
    if (movementOf(section) && section.devices.some(endsBlock))
      throw new ShapeError('ends a block by itself, so it cannot have a device that does so too.');
    const context = this.contextBefore(after[0]);
    const row = speedRowOf(section);
    const run = row === null ? [] : this.runUp();
    if (!run)
      throw new ShapeError('comes after the train has turned back. Pin it, so that it keeps a speed to be shaped for.');
    if (row !== null && isBeforeStation([...run.map((laid) => laid.section), section], after)) {
      throw new ShapeError('comes before the station, so no train arrives for it to be shaped for.');
    }
    const runUp = (): SpeedSolver => this.solver.runUp(run);
    const layAlone = (): LayResult =>
      row === null
        ? { laid: withMotion(laySection(section, context)), lookedAhead: Number(section.kind === 'connector') }
        : (this.cache?.runUpTo(this.end, runUp) ?? runUp()).lay(section, row, context, run, after);
    const entry = isJunction(section) ? null : movedEntryOf(after[0]);
    const layUncached = (): LayResult => {
      const result = layAlone();
      // The solver's state is for the section before it was bent, so a new solver starts here.
      return entry
        ? {
            ...result,
            laid: bentToEntry(result.laid, entry, this.spacingM),
            solver: new SpeedSolver(this.design, this.isBackwards),
          }
        : result;
    };
    const { laid, solver = this.solver } = this.cache?.lay(section, context, after, layUncached) ?? layUncached();
    this.solver = solver;
    this.keep(laid);
    if (isMovingTrack(section)) {
      const isBackwards = this.isBackwards !== leavesByNearEnd(section);
      const carried = laid.motion && this.afresh([carriageAsStation(laid, section, this.design)], isBackwards);
      this.goOnFrom(carried ?? this.approach());
    }
    return laid;
  }

  /** For a train whose speed owes nothing to the track before `leadIn`. */
  private afresh(leadIn: LaidSection[], isBackwards = this.isBackwards): Approach {
    return { end: this.end, leadIn, isBackwards, solver: new SpeedSolver(this.design, isBackwards) };
  }

  keep(laid: LaidSection): void {
    this.laid.push(laid);
    this.lengthM += lengthOf([laid]);
    if (laid.pieces.length > 0) this.trackStart ??= entryOf(laid.pieces[0]);
    this.end = laid.exit;
  }

  joinPin(section: Section, pin: Pin, problems: BuildProblem[]): boolean {
    const { heartlineM } = this.design.designedFor;
    // Nothing can bend between a junction and the section after it, so a pin there gives only its speeds.
    const joint = this.laid.slice(-1).some((last) => isJunction(last.section))
      ? waysFrom(this.end).ahead
      : (this.cache?.pinOf(section.id, pin, heartlineM, this.isBackwards) ?? jointOfPin(pin, heartlineM));
    if (this.trackStart && !this.reach(joint, `${nameOf(this.design, section)}, which is pinned`, problems))
      return false;
    this.goOnFrom({ ...this.afresh([]), end: joint });
    return true;
  }

  /**
   * Makes the sections since the last pin end at `target`, by bending the slack ones or else by adding a connector.
   * Returns false if neither works.
   */
  reach(target: Joint, targetName: string, problems: BuildProblem[]): boolean {
    if (jointsMatch(this.end, target)) return true;
    const run = this.laid.slice(this.runStart);
    const last = this.laid[this.laid.length - 1];
    // Sections with a fault among them are not bent to fit, since they will fit again once the fault is fixed.
    const isWhole =
      run.length > 0 && run.every(({ drawn, section }) => (drawn ? !drawn.cutShort : section.kind === 'connector'));
    const slack = isWhole ? bentToMeet(run, target, this.spacingM) : null;
    if (!slack) {
      const gapM = frameOnLine(this.end, 0).position.distanceTo(frameOnLine(target, 0).position);
      const fault = phrase`ends ${metres(gapM, 1)} from ${targetName}. That is more than it can bend to make up.`;
      problems.push(problemWith(this.design, last.section, fault, 'pin'));
    }
    const joined = slack ?? (run.length > 0 ? bridged(run, target, this.contextBefore()) : null);
    if (!joined) return false;
    this.laid.splice(this.runStart, run.length, ...joined);
    this.lengthM += lengthOf(joined) - lengthOf(run);
    this.end = target;
    return true;
  }

  /** Null if the section is not laid, or the train has turned back on its way there. */
  lineThrough(index: number): PlainLine | null {
    const run = this.runs.findLast(({ start }) => start <= index);
    if (!run?.leadIn || index >= this.laid.length) return null;
    const before = [...run.leadIn, ...this.laid.slice(run.start, index)];
    const ahead = new Set(straightOn(this.laid.slice(index).map(({ section }) => section)));
    const track = assemble(
      [...before, ...this.laid.filter(({ section }) => ahead.has(section))],
      this.design,
      this.spacingM,
    );
    return track && { track, index: before.length, isBackwards: run.isBackwards };
  }
}
