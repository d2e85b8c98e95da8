import type { Section } from '../design';
import { ShapeError } from '../sections';
import type { Laying } from './Laying';
import { laySection, leftOut, lengthOf } from './laying/laySection';
import { type Approach, Branches, type Rejoin } from './network/Branches';
import { jointAfter } from './network/junctions';
import { type BuildProblem, problemIn, problemWith } from './problems';
import type { LayResult } from './speed/SpeedSolver';

export class Marks {
  readonly branches = new Branches();

  constructor(private readonly laying: Laying) {}

  /** Returns false for any other section, which it leaves alone. Throws a `ShapeError` for one that is out of place. */
  lay(section: Section, next: Section | undefined, problems: BuildProblem[]): boolean {
    if (section.kind === 'switch')
      this.laying.goOnFrom(this.branches.enter(section, this.approachPast(section)), section);
    else if (section.kind === 'branchEnd') this.endBranch(section, problems);
    else if (section.kind === 'merge') this.merge(section, problems);
    else if (section.kind === 'connector' && next?.kind === 'branchEnd') this.putOff(section);
    else return false;
    return true;
  }

  private approachPast(mark: Section): Approach {
    const { leadIn, ...approach } = this.laying.approach();
    this.laying.trackStart ??= this.laying.end;
    return { ...approach, leadIn: leadIn && [...leadIn, leftOut(mark, this.laying.end)] };
  }

  private endBranch(section: Section, problems: BuildProblem[]): void {
    const { innermost } = this.branches;
    const index = this.laying.laid.length - 1;
    const isPutOff = this.laying.laid[index]?.section.kind === 'connector' && !this.laying.laid[index].drawn;
    this.reportUnmerged(problems);
    const approach = this.branches.leave();
    if (!innermost || !approach) throw new ShapeError('has no switch before it. Delete it.');
    const isAlwaysTaken = innermost.visits > 0 && !innermost.isInTurn;
    if (isPutOff)
      this.branches.rejoins.push({ switchId: innermost.id, index, approach: this.laying.approach(), isAlwaysTaken });
    this.laying.goOnFrom(approach, section);
  }

  private putOff(connector: Section): void {
    if (this.branches.innermost?.layout !== 'ahead')
      throw new ShapeError('cannot come back in, since only a branch that leaves ahead of its switch can.');
    this.laying.keep(leftOut(connector, this.laying.end));
  }

  private merge(section: Section, problems: BuildProblem[]): void {
    const rejoin = this.branches.rejoins.pop();
    this.laying.goOnFrom(this.approachPast(section), section);
    if (!rejoin) return;
    const problem = problemIn(this.laying.design, this.laying.laid[rejoin.index].section, () => this.layRejoin(rejoin));
    if (problem) problems.push(problem);
  }

  private layRejoin({ switchId, index, approach, isAlwaysTaken }: Rejoin): undefined {
    const { section } = this.laying.laid[index];
    const context = { ...this.laying.contextBefore(), entry: approach.end, trackStart: this.laying.end };
    const layUncached = (): LayResult => ({ laid: laySection(section, context), lookedAhead: 0 });
    const { laid } = this.laying.cache?.lay(section, context, [], layUncached) ?? layUncached();
    this.laying.laid[index] = laid;
    this.laying.laid[this.laying.laid.length - 1].rejoined = switchId;
    this.laying.lengthM += lengthOf([laid]);
    if (isAlwaysTaken)
      this.laying.goOnFrom({
        ...approach,
        end: jointAfter(laid, this.laying.end),
        leadIn: approach.leadIn?.with(-1, laid) ?? null,
      });
  }

  reportUnmerged(problems: BuildProblem[]): void {
    for (const { index } of this.branches.rejoins)
      problems.push(
        problemWith(
          this.laying.design,
          this.laying.laid[index].section,
          'has no merge after it to come back in at.',
          'route',
        ),
      );
  }
}
