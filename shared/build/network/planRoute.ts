// The route of one lap, from what each switch is set to do.
import type { Section } from '../../design';
import type { Crossing, Way } from '../../dynamics';
import { leavesByNearEnd, movementOf } from './junctions';
import type { Fork, Junction, Line, Segment } from './segments';

export interface Stretch {
  kind: 'ride';
  segment: Segment;
  /** From its end to its start. */
  isAgainst: boolean;
  /** For moving track that has moved. */
  carriage?: number;
}

export type RouteStep =
  | Stretch
  | ({ kind: 'cross' } & Omit<Crossing, 'atM'>)
  | { kind: 'dead-end' | 'rollback' }
  | { kind: 'carriage'; carriage: number; isTurnedBack: boolean };

/** Why the route stops short. It follows the section's name. */
export interface RouteProblem {
  section: Section;
  fault: string;
}

const ride = (segment: Segment, isAgainst = false): Stretch => ({ kind: 'ride', segment, isAgainst });

export const reversesTrain = (step: RouteStep): boolean =>
  step.kind === 'dead-end' || step.kind === 'rollback' || (step.kind === 'carriage' && step.isTurnedBack);

export class RoutePlan {
  readonly steps: RouteStep[] = [];
  problem: RouteProblem | null = null;
  /** Whether it gets to the end of the main line. */
  readonly isWhole: boolean;
  /** The last junction to turn the train round, other than for a swing that it comes back from. */
  lastReversal: Section | null = null;

  /** `takesTurns` is for the lap of the trains that take the branches which only every other one does. */
  constructor(
    main: Line,
    private readonly switchIndices: ReadonlyMap<Junction, number>,
    private readonly takesTurns: boolean,
  ) {
    this.isWhole = this.follow(main);
  }

  private follow({ segments, junctions }: Line): boolean {
    for (let index = 0; ; index++) {
      this.steps.push(ride(segments[index]));
      const junction = junctions[index];
      if (!junction) return true;
      if (junction.kind === 'merge') this.cross(junction, 'main', false);
      else if (junction.kind === 'moving') {
        const { segment, section, carriage } = junction;
        const isTurnedBack = leavesByNearEnd(section);
        this.steps.push(ride(segment));
        if (movementOf(section))
          this.steps.push({ kind: 'carriage', carriage, isTurnedBack }, { ...ride(segment, isTurnedBack), carriage });
        if (isTurnedBack) this.lastReversal = section;
      } else {
        const mergeIndex = junctions.findIndex((other) => other.kind === 'merge' && other.fork === junction);
        if (mergeIndex >= 0 && junction.section.layout === 'ahead' && this.visitsTo(junction) > 0) {
          this.cross(junction, 'branch', true);
          if (!this.follow(junction.branch)) return false;
          this.cross(junctions[mergeIndex], 'branch', false);
          index = mergeIndex;
        } else if (!this.passFork(junction, segments[index], segments[index + 1])) return false;
      }
    }
  }

  private visitsTo({ section }: Fork): number {
    return section.isInTurn && !this.takesTurns ? 0 : section.visits;
  }

  private passFork(fork: Fork, before: Segment, next: Segment | undefined): boolean {
    const { layout } = fork.section;
    if (!next) {
      // The branch is still being built, and the train is sent up it, so that what is added has a speed to go by.
      if (layout !== 'behind') this.follow(fork.branch);
      return false;
    }
    if (layout === 'deadEnd') {
      this.cross(fork, 'main', false);
      if (!this.thereAndBack(fork)) return false;
      this.cross(fork, 'branch', true);
      this.lastReversal = fork.section;
      return true;
    }
    const isAhead = layout === 'ahead';
    if (!isAhead) this.cross(fork, 'main', false);
    for (let visit = 0; visit < this.visitsTo(fork); visit++) {
      if (!isAhead) this.steps.push(ride(next), { kind: 'rollback' }, ride(next, true));
      this.cross(fork, 'branch', true);
      if (!this.thereAndBack(fork)) return false;
      this.cross(fork, 'branch', false);
      if (isAhead) this.steps.push(ride(before, true), { kind: 'rollback' }, ride(before));
    }
    if (isAhead) this.cross(fork, 'main', true);
    return true;
  }

  private thereAndBack({ branch, section }: Fork): boolean {
    const first = this.steps.length;
    if (!this.follow(branch)) return false;
    const back = this.steps.slice(first).reverse();
    this.steps.push({ kind: 'dead-end' });
    for (const step of back) {
      if (step.kind === 'ride') this.steps.push({ ...step, isAgainst: !step.isAgainst });
      else if (step.kind === 'cross') this.steps.push({ ...step, isFacing: !step.isFacing });
      else {
        this.steps.length = first + back.length;
        const fault =
          'has a branch that a train cannot come back from, since moving track or another turn-back is on it.';
        this.problem = { section, fault };
        return false;
      }
    }
    return true;
  }

  private cross(junction: Junction, way: Way, isFacing: boolean): void {
    const index = this.switchIndices.get(junction);
    if (index !== undefined) this.steps.push({ kind: 'cross', switch: index, way, isFacing });
  }
}
