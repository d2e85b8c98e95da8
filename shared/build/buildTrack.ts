// Builds a design's sections, one after another, into a track.
import { MAX_TRACK_LENGTH_M, metres, type Phrase, phrase, quoted } from '../core';
import type { Section, TrackDesign } from '../design';
import { hasStation, labelOf } from '../design';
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
  cause?: 'speed' | 'pin';
  /** A track past the limit of length is not ridden at all. It still opens in the app, so that it can be shortened. */
  isTooLong?: true;
}

export interface Build {
  /** As much as could be built; null if that is nothing. */
  track: Track | null;
  problem: BuildProblem | null;
}

function isBeforeStation(upToHere: readonly Section[], after: readonly Section[]): boolean {
  return !upToHere[0].pin && !upToHere.some(hasStation) && after.some(hasStation);
}

/** Lays sections end to end. */
export class TrackBuilder {
  private laid: LaidSection[] = [];
  /** Indices into `laid`: the first section since the last pin, and the first that was added after `branch`. */
  private runStart = 0;
  private ownStart = 0;
  private lengthM = 0;
  private trackStart: Joint | null = null;
  private end: Joint;
  private solver: SpeedSolver;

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
    const { laid, runStart, lengthM, trackStart, end } = this;
    const carried = { laid: [...laid], runStart, ownStart: laid.length, lengthM, trackStart, end };
    return Object.assign(new TrackBuilder(this.design, undefined, this.spacingM), carried);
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
      if (section.pin && !this.joinPin(section, section.pin, problems)) return problems[0];
      const problem = this.attempt(section, sections.slice(index + 1));
      const caveat = problem ? undefined : this.laid[this.laid.length - 1].drawn?.caveat;
      if (problem) problems.push(problem);
      else if (caveat) problems.push(this.problemWith(section, caveat));
      index = problem ? this.skipAhead(sections, index, problem) : index + 1;
    }
    if (index === sections.length && sections.at(-1)?.isSlack && this.trackStart)
      this.reach(this.trackStart, 'the start of the track', problems);
    return problems[0] ?? null;
  }

  /**
   * After a problem, skips to the next pin or connector from which the track can continue. Returns its index, or −1.
   */
  private skipAhead(sections: readonly Section[], faultyIndex: number, { cause }: BuildProblem): number {
    const goesOn = ({ pin, kind }: Section): boolean => Boolean(pin) || (cause === 'speed' && kind === 'connector');
    const resumeAt = sections.findIndex((later, index) => index > faultyIndex && goesOn(later));
    if (resumeAt < 0) return resumeAt;
    const partlyLaid = this.laid.at(-1)?.section === sections[faultyIndex] ? this.laid.pop() : undefined;
    if (partlyLaid) {
      this.lengthM -= lengthOf([partlyLaid]);
      this.keep(runOut(partlyLaid, this.contextBefore()));
    }
    for (const skipped of sections.slice(partlyLaid ? faultyIndex + 1 : faultyIndex, resumeAt)) {
      this.keep(leftOut(skipped, this.end));
    }
    return resumeAt;
  }

  private attempt(section: Section, after: readonly Section[]): BuildProblem | null {
    try {
      const cutShort = this.add(section, after).drawn?.cutShort;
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

  private add(section: Section, after: readonly Section[]): LaidSection {
    if (!section.pin && this.laid.length > this.ownStart && this.laid.at(-1)?.section.kind === 'connector') {
      throw new ShapeError('comes after the connector that closes the circuit. Delete one of the two, or pin it.');
    }
    const context = this.contextBefore(after[0]);
    const row = speedRowOf(section);
    const run = row === null ? [] : this.laid.slice(this.runStart);
    if (row !== null && isBeforeStation([...run.map((laid) => laid.section), section], after)) {
      throw new ShapeError('comes before the station, so no train arrives for it to be shaped for.');
    }
    const runUp = (): SpeedSolver => this.solver.runUp(run);
    const layAlone = (): LayResult =>
      row === null
        ? { laid: laySection(section, context), lookedAhead: Number(section.kind === 'connector') }
        : (this.cache?.runUpTo(this.end, runUp) ?? runUp()).lay(section, row, context, run, after);
    const entry = movedEntryOf(after[0]);
    const layUncached = (): LayResult => {
      const result = layAlone();
      // The solver's state is for the section before it was bent, so a new solver starts here.
      return entry
        ? { ...result, laid: bentToEntry(result.laid, entry, this.spacingM), solver: new SpeedSolver(this.design) }
        : result;
    };
    const { laid, solver = this.solver } = this.cache?.lay(section, context, after, layUncached) ?? layUncached();
    this.solver = solver;
    this.keep(laid);
    return laid;
  }

  private keep(laid: LaidSection): void {
    this.laid.push(laid);
    this.lengthM += lengthOf([laid]);
    if (laid.pieces.length > 0) this.trackStart ??= entryOf(laid.pieces[0]);
    this.end = laid.exit;
  }

  private joinPin(section: Section, pin: Pin, problems: BuildProblem[]): boolean {
    const { heartlineM } = this.design.designedFor;
    const joint = this.cache?.pinOf(section.id, pin, heartlineM) ?? jointOfPin(pin, heartlineM);
    if (this.trackStart && !this.reach(joint, `${this.nameOf(section)}, which is pinned`, problems)) return false;
    this.end = joint;
    this.runStart = this.laid.length;
    this.solver = new SpeedSolver(this.design);
    return true;
  }

  /**
   * Makes the sections since the last pin end at `target`, by bending the slack ones or else by adding a connector.
   * Returns false if neither works.
   */
  private reach(target: Joint, targetName: string, problems: BuildProblem[]): boolean {
    if (jointsMatch(this.end, target)) return true;
    const run = this.laid.slice(this.runStart);
    const last = run[run.length - 1];
    // Sections with a fault among them are not bent to fit, since they will fit again once the fault is fixed.
    const isWhole = run.every(({ drawn, section }) => (drawn ? !drawn.cutShort : section.kind === 'connector'));
    const slack = isWhole ? bentToMeet(run, target, this.spacingM) : null;
    if (!slack) {
      const gapM = frameOnLine(this.end, 0).position.distanceTo(frameOnLine(target, 0).position);
      const fault = phrase`ends ${metres(gapM, 1)} from ${targetName}. That is more than it can bend to make up.`;
      problems.push(this.problemWith(last.section, fault, 'pin'));
    }
    const joined = slack ?? bridged(run, target, this.contextBefore());
    if (!joined) return false;
    this.laid.splice(this.runStart, run.length, ...joined);
    this.lengthM += lengthOf(joined) - lengthOf(run);
    this.end = target;
    return true;
  }

  finish(): Track | null {
    const track = assemble(this.laid.slice(this.ownStart), this.design, this.spacingM);
    if (!track || !this.trackStart) return null;
    track.bones.isClosed = this.ownStart === 0 && framesMeet(frameOnLine(this.end, 0), frameOnLine(this.trackStart, 0));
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
  return { track: builder.finish(), problem };
}
