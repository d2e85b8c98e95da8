// Builds a design's sections, one after another, into a track.
import { MAX_TRACK_LENGTH_M, metres, type Phrase, phrase, quoted } from '../core';
import type { Section, TrackDesign } from '../design';
import { branchEndIndex, hasStation, isJunction, isMovingTrack, labelOf, straightOn } from '../design';
import { endsBlock } from '../dynamics';
import { BONE_SPACING_M, framesMeet } from '../geometry';
import {
  frameOnLine,
  type Joint,
  jointOfPin,
  OutOfSpeed,
  type Pin,
  ShapeError,
  startJoint,
  TooLong,
} from '../sections';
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
import { assembleNetwork } from './network/assembleNetwork';
import { type Approach, Branches, type Rejoin } from './network/Branches';
import { jointAfter, leavesByNearEnd, movementOf, waysFrom, withMotion } from './network/junctions';
import { carriageAsStation } from './network/leadIn';
import { bridged, runOut } from './pins/bridge';
import { bentToEntry, movedEntryOf } from './pins/leadIn';
import { bentToMeet, jointsMatch } from './pins/slack';
import type { LayResult } from './speed/SpeedSolver';
import { SpeedSolver } from './speed/SpeedSolver';

/** The first section that could not be built as it was meant, and why. */
export interface BuildProblem {
  sectionId: string;
  message: Phrase;
  /** Left out where the section's shape is at fault. */
  cause?: 'speed' | 'pin' | 'route';
  /** A track past the limit of length is not ridden at all. It still opens in the app, so that it can be shortened. */
  isTooLong?: true;
}

export interface Build {
  /** As much as could be built; null if that is nothing. */
  track: Track | null;
  problem: BuildProblem | null;
}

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

/** Lays sections end to end. */
export class TrackBuilder {
  private laid: LaidSection[] = [];
  /** Indices into `laid`: the first section since the last pin or junction, and the first that was added after `branch`. */
  private runStart = 0;
  private ownStart = 0;
  private lengthM = 0;
  private trackStart: Joint | null = null;
  private end: Joint;
  private solver: SpeedSolver;
  /** What the design's train rides between the last pin and `runStart`. */
  private leadIn: Approach['leadIn'] = [];
  private isBackwards = false;
  /** Each `runStart` so far, with how the train gets there. */
  private readonly runs: Run[] = [{ start: 0, leadIn: [], isBackwards: false }];
  private readonly branches = new Branches();
  /** Known once the track is finished. */
  routeProblem: BuildProblem | null = null;

  constructor(
    private readonly design: TrackDesign,
    private readonly cache?: BuildCache,
    private readonly spacingM = BONE_SPACING_M,
  ) {
    this.end = cache?.startOf(design) ?? startJoint(design.start);
    this.solver = new SpeedSolver(design);
  }

  /**
   * A builder that continues from this one's end. Its connectors still aim at this track's start, but its own track
   * holds only what is added to it.
   */
  branch(): TrackBuilder {
    const { laid, runStart, lengthM, trackStart, end, leadIn, isBackwards } = this;
    const carried = { laid: [...laid], runStart, ownStart: laid.length, lengthM, trackStart, end, leadIn };
    const solver = new SpeedSolver(this.design, isBackwards);
    return Object.assign(new TrackBuilder(this.design, undefined, this.spacingM), carried, { solver, isBackwards });
  }

  /**
   * Adds sections, and returns the first problem. The track ends there, unless a later section is pinned or the
   * train merely ran out of speed on a circuit: then it is bridged to where it goes on.
   * Sections from `count` on are only looked ahead to.
   */
  addAll(sections: readonly Section[], count = sections.length): BuildProblem | null {
    const problems: BuildProblem[] = [];
    let index = 0;
    while (index >= 0 && index < Math.min(count, sections.length)) {
      const section = sections[index];
      const pin = section.kind === 'branchEnd' ? undefined : section.pin;
      if (pin && !this.joinPin(section, pin, problems)) return problems[0];
      const problem = this.attempt(section, straightOn(sections.slice(index + 1)), problems);
      const caveat = problem ? undefined : this.laid[this.laid.length - 1].drawn?.caveat;
      if (problem) problems.push(problem);
      else if (caveat) problems.push(this.problemWith(section, caveat));
      index = problem ? this.skipAhead(sections, index, problem) : index + 1;
    }
    if (index === sections.length && sections.at(-1)?.isSlack && this.trackStart)
      this.reach(this.trackStart, 'the start of the track', problems);
    if (index === sections.length) this.reportUnmerged(problems);
    return problems[0] ?? null;
  }

  /**
   * After a problem, skips to the next pin or connector from which the track can continue, or else to the end of the
   * branch. Returns its index, or −1.
   */
  private skipAhead(sections: readonly Section[], faultyIndex: number, { cause }: BuildProblem): number {
    const goesOn = ({ pin, kind }: Section): boolean => Boolean(pin) || (cause === 'speed' && kind === 'connector');
    const { innermost } = this.branches;
    const endAt = innermost ? branchEndIndex(sections, sections.indexOf(innermost)) : sections.length;
    const next = sections.findIndex((later, index) => index > faultyIndex && (goesOn(later) || isJunction(later)));
    const resumeAt = next >= 0 && goesOn(sections[next]) ? next : endAt;
    const skipped = sections.slice(faultyIndex, resumeAt);
    if (resumeAt === sections.length || skipped.some(isJunction)) return -1;
    const partlyLaid = this.laid.at(-1)?.section === sections[faultyIndex] ? this.laid.pop() : undefined;
    if (partlyLaid) {
      this.lengthM -= lengthOf([partlyLaid]);
      this.keep(runOut(partlyLaid, this.contextBefore()));
    }
    for (const section of skipped.slice(partlyLaid ? 1 : 0)) this.keep(leftOut(section, this.end));
    return resumeAt;
  }

  private attempt(section: Section, after: readonly Section[], problems: BuildProblem[]): BuildProblem | null {
    return this.problemIn(section, () => {
      this.checkIsOpen(section);
      if (section.kind === 'switch') this.goOnFrom(this.branches.enter(section, this.approachPast(section)), section);
      else if (section.kind === 'branchEnd') this.endBranch(section, problems);
      else if (section.kind === 'merge') this.merge(section, problems);
      else if (section.kind === 'connector' && after[0]?.kind === 'branchEnd') this.putOff(section);
      else return this.add(section, after).drawn?.cutShort;
      return undefined;
    });
  }

  /** `lay` returns why the section is cut short, if it is. */
  private problemIn(section: Section, lay: () => Phrase | undefined): BuildProblem | null {
    try {
      const cutShort = lay();
      return cutShort ? this.problemWith(section, cutShort, 'speed') : null;
    } catch (error) {
      if (!(error instanceof ShapeError)) throw error;
      if (error instanceof TooLong) return { ...this.problemWith(section, error.phrase), isTooLong: true };
      return this.problemWith(section, error.phrase, error instanceof OutOfSpeed ? 'speed' : undefined);
    }
  }

  private nameOf(section: Section): string {
    return quoted(labelOf(this.design.sections, section));
  }

  private problemWith(section: Section, fault: Phrase, cause?: BuildProblem['cause']): BuildProblem {
    return { sectionId: section.id, message: phrase`${this.nameOf(section)} ${fault}`, ...(cause && { cause }) };
  }

  private contextBefore(next?: Section): BuildContext {
    const { design, end: entry, trackStart, spacingM } = this;
    return { design, entry, trackStart, next, roomM: MAX_TRACK_LENGTH_M - this.lengthM, spacingM };
  }

  private checkIsOpen({ pin, kind }: Section): void {
    if (pin || kind === 'branchEnd' || this.laid.length === this.ownStart) return;
    if (this.laid.at(-1)?.section.kind === 'connector')
      throw new ShapeError('comes after the connector that closes the circuit. Delete one of the two, or pin it.');
  }

  /** The sections that the design's train rides to get here; null if that is not known. */
  private runUp(): LaidSection[] | null {
    return this.leadIn && [...this.leadIn, ...this.laid.slice(this.runStart)];
  }

  private approach(): Approach {
    const { end, solver, isBackwards } = this;
    return { end, solver, isBackwards, leadIn: this.runUp() };
  }

  private approachPast(mark: Section): Approach {
    const { leadIn, ...approach } = this.approach();
    this.trackStart ??= this.end;
    return { ...approach, leadIn: leadIn && [...leadIn, leftOut(mark, this.end)] };
  }

  /** Starts a new run, after the mark if there is one. */
  private goOnFrom({ end, leadIn, solver, isBackwards }: Approach, mark?: Section): void {
    if (mark) this.keep(leftOut(mark, end));
    [this.end, this.leadIn, this.solver, this.isBackwards] = [end, leadIn, solver, isBackwards];
    this.runStart = this.laid.length;
    this.runs.push({ start: this.runStart, leadIn, isBackwards });
  }

  private endBranch(section: Section, problems: BuildProblem[]): void {
    const { innermost } = this.branches;
    const index = this.laid.length - 1;
    const isPutOff = this.laid[index]?.section.kind === 'connector' && !this.laid[index].drawn;
    this.reportUnmerged(problems);
    const approach = this.branches.leave();
    if (!innermost || !approach) throw new ShapeError('has no switch before it. Delete it.');
    const isAlwaysTaken = innermost.visits > 0 && !innermost.isInTurn;
    if (isPutOff)
      this.branches.rejoins.push({ switchId: innermost.id, index, approach: this.approach(), isAlwaysTaken });
    this.goOnFrom(approach, section);
  }

  private putOff(connector: Section): void {
    if (this.branches.innermost?.layout !== 'ahead')
      throw new ShapeError('cannot come back in, since only a branch that leaves ahead of its switch can.');
    this.keep(leftOut(connector, this.end));
  }

  private merge(section: Section, problems: BuildProblem[]): void {
    const rejoin = this.branches.rejoins.pop();
    this.goOnFrom(this.approachPast(section), section);
    if (!rejoin) return;
    const problem = this.problemIn(this.laid[rejoin.index].section, () => this.layRejoin(rejoin));
    if (problem) problems.push(problem);
  }

  private layRejoin({ switchId, index, approach, isAlwaysTaken }: Rejoin): undefined {
    const { section } = this.laid[index];
    const context = { ...this.contextBefore(), entry: approach.end, trackStart: this.end };
    const layUncached = (): LayResult => ({ laid: laySection(section, context), lookedAhead: 0 });
    const { laid } = this.cache?.lay(section, context, [], layUncached) ?? layUncached();
    this.laid[index] = laid;
    this.laid[this.laid.length - 1].rejoined = switchId;
    this.lengthM += lengthOf([laid]);
    if (isAlwaysTaken)
      this.goOnFrom({ ...approach, end: jointAfter(laid, this.end), leadIn: approach.leadIn?.with(-1, laid) ?? null });
  }

  private reportUnmerged(problems: BuildProblem[]): void {
    for (const { index } of this.branches.rejoins)
      problems.push(this.problemWith(this.laid[index].section, 'has no merge after it to come back in at.', 'route'));
  }

  private add(section: Section, after: readonly Section[]): LaidSection {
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

  private keep(laid: LaidSection): void {
    this.laid.push(laid);
    this.lengthM += lengthOf([laid]);
    if (laid.pieces.length > 0) this.trackStart ??= entryOf(laid.pieces[0]);
    this.end = laid.exit;
  }

  private joinPin(section: Section, pin: Pin, problems: BuildProblem[]): boolean {
    const { heartlineM } = this.design.designedFor;
    // Nothing can bend between a junction and the section after it, so a pin there gives only its speeds.
    const joint = this.laid.slice(-1).some((last) => isJunction(last.section))
      ? waysFrom(this.end).ahead
      : (this.cache?.pinOf(section.id, pin, heartlineM, this.isBackwards) ?? jointOfPin(pin, heartlineM));
    if (this.trackStart && !this.reach(joint, `${this.nameOf(section)}, which is pinned`, problems)) return false;
    this.goOnFrom({ ...this.afresh([]), end: joint });
    return true;
  }

  /**
   * Makes the sections since the last pin end at `target`, by bending the slack ones or else by adding a connector.
   * Returns false if neither works.
   */
  private reach(target: Joint, targetName: string, problems: BuildProblem[]): boolean {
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
      problems.push(this.problemWith(last.section, fault, 'pin'));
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

  finish(): Track | null {
    const { design, spacingM, trackStart } = this;
    const own = this.laid.slice(this.ownStart);
    if (!trackStart || lengthOf(own) === 0) return null;
    const isWhole = this.ownStart === 0 && !this.branches.innermost;
    const isClosed = isWhole && framesMeet(frameOnLine(this.end, 0), frameOnLine(trackStart, 0));
    if (this.ownStart === 0 && own.some(({ section }) => isJunction(section))) {
      const { track, problem } = assembleNetwork(own, trackStart, design, { isClosed, spacingM });
      this.routeProblem = problem && this.problemWith(problem.section, problem.fault, 'route');
      return track;
    }
    const track = assemble(own, design, spacingM);
    if (track) track.bones.isClosed = isClosed;
    return track;
  }
}

/**
 * A section that cannot be built ends the track there, so that the rest can still be seen and ridden.
 * A cache serves one spacing of the bones.
 */
export function buildTrack(design: TrackDesign, cache?: BuildCache, spacingM = BONE_SPACING_M): Build {
  const builder = new TrackBuilder(design, cache, spacingM);
  const problem = builder.addAll(design.sections);
  return { track: builder.finish(), problem: problem ?? builder.routeProblem };
}

export function lineThrough(design: TrackDesign, index: number): PlainLine | null {
  const builder = new TrackBuilder(design);
  builder.addAll(design.sections);
  return builder.lineThrough(index);
}
