import type { Section, TrackDesign } from '../design';
import { branchEndIndex, isJunction, straightOn } from '../design';
import { BONE_SPACING_M, framesMeet } from '../geometry';
import { frameOnLine, ShapeError } from '../sections';
import type { BuildCache } from './buildCache';
import { Laying, type PlainLine } from './Laying';
import { assemble, type Track } from './laying/assemble';
import { leftOut, lengthOf } from './laying/laySection';
import { Marks } from './Marks';
import { assembleNetwork } from './network/assembleNetwork';
import { runOut } from './pins/bridge';
import { type BuildProblem, problemIn, problemWith } from './problems';

export interface Build {
  /** As much as could be built; null if that is nothing. */
  track: Track | null;
  problem: BuildProblem | null;
}

/** Lays sections end to end. */
export class TrackBuilder {
  /** Known once the track is finished. */
  routeProblem: BuildProblem | null = null;
  private readonly marks: Marks;
  /** The index of the first section that is its own, and not that of the builder that it continues. */
  private readonly ownStart: number;

  constructor(
    design: TrackDesign,
    cache?: BuildCache,
    spacingM = BONE_SPACING_M,
    private readonly laying = new Laying(design, cache, spacingM),
  ) {
    this.marks = new Marks(laying);
    this.ownStart = laying.laid.length;
  }

  /**
   * A builder that continues from this one's end. Its connectors still aim at this track's start, but its own track
   * holds only what is added to it.
   */
  branch(): TrackBuilder {
    const { design, spacingM } = this.laying;
    return new TrackBuilder(design, undefined, spacingM, this.laying.copy());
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
      if (pin && !this.laying.joinPin(section, pin, problems)) return problems[0];
      const problem = this.attempt(section, straightOn(sections.slice(index + 1)), problems);
      const caveat = problem ? undefined : this.laying.laid[this.laying.laid.length - 1].drawn?.caveat;
      if (problem) problems.push(problem);
      else if (caveat) problems.push(problemWith(this.laying.design, section, caveat));
      index = problem ? this.skipAhead(sections, index, problem) : index + 1;
    }
    if (index === sections.length && sections.at(-1)?.isSlack && this.laying.trackStart)
      this.laying.reach(this.laying.trackStart, 'the start of the track', problems);
    if (index === sections.length) this.marks.reportUnmerged(problems);
    return problems[0] ?? null;
  }

  /**
   * After a problem, skips to the next pin or connector from which the track can continue, or else to the end of the
   * branch. Returns its index, or −1.
   */
  private skipAhead(sections: readonly Section[], faultyIndex: number, { cause }: BuildProblem): number {
    const goesOn = ({ pin, kind }: Section): boolean => Boolean(pin) || (cause === 'speed' && kind === 'connector');
    const { innermost } = this.marks.branches;
    const endAt = innermost ? branchEndIndex(sections, sections.indexOf(innermost)) : sections.length;
    const next = sections.findIndex((later, index) => index > faultyIndex && (goesOn(later) || isJunction(later)));
    const resumeAt = next >= 0 && goesOn(sections[next]) ? next : endAt;
    const skipped = sections.slice(faultyIndex, resumeAt);
    if (resumeAt === sections.length || skipped.some(isJunction)) return -1;
    const partlyLaid = this.laying.laid.at(-1)?.section === sections[faultyIndex] ? this.laying.laid.pop() : undefined;
    if (partlyLaid) {
      this.laying.lengthM -= lengthOf([partlyLaid]);
      this.laying.keep(runOut(partlyLaid, this.laying.contextBefore()));
    }
    for (const section of skipped.slice(partlyLaid ? 1 : 0)) this.laying.keep(leftOut(section, this.laying.end));
    return resumeAt;
  }

  private attempt(section: Section, after: readonly Section[], problems: BuildProblem[]): BuildProblem | null {
    return problemIn(this.laying.design, section, () => {
      this.checkIsOpen(section);
      return this.marks.lay(section, after[0], problems) ? undefined : this.laying.add(section, after).drawn?.cutShort;
    });
  }

  private checkIsOpen({ pin, kind }: Section): void {
    if (pin || kind === 'branchEnd' || this.laying.laid.length === this.ownStart) return;
    if (this.laying.laid.at(-1)?.section.kind === 'connector')
      throw new ShapeError('comes after the connector that closes the circuit. Delete one of the two, or pin it.');
  }

  lineThrough(index: number): PlainLine | null {
    return this.laying.lineThrough(index);
  }

  finish(): Track | null {
    const { design, spacingM, trackStart } = this.laying;
    const own = this.laying.laid.slice(this.ownStart);
    if (!trackStart || lengthOf(own) === 0) return null;
    const isWhole = this.ownStart === 0 && !this.marks.branches.innermost;
    const isClosed = isWhole && framesMeet(frameOnLine(this.laying.end, 0), frameOnLine(trackStart, 0));
    if (this.ownStart === 0 && own.some(({ section }) => isJunction(section))) {
      const { track, problem } = assembleNetwork(own, trackStart, design, { isClosed, spacingM });
      this.routeProblem = problem && problemWith(design, problem.section, problem.fault, 'route');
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
