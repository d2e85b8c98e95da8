// The switches whose branches are being laid, and the branches that are still to come back in.
import type { SectionOf } from '../../design';
import type { Joint } from '../../sections';
import type { LaidSection } from '../laying/laySection';
import type { SpeedSolver } from '../speed/SpeedSolver';
import { waysFrom } from './junctions';

/** Where the track has got to, and how the design's train gets there. */
export interface Approach {
  end: Joint;
  /** The rails that lead up to there. Null where the train has turned back, since a trial ride cannot follow that. */
  leadIn: readonly LaidSection[] | null;
  solver: SpeedSolver;
  /** The train's last car leads. */
  isBackwards: boolean;
}

/** A branch's last connector, which is laid once the main line has got to its merge. */
export interface Rejoin {
  switchId: string;
  /** Its place among the laid sections. */
  index: number;
  /** Up to the connector, which is the last of its lead-in. */
  approach: Approach;
  /** Every train comes this way, so it is what leads to the track after the merge. */
  isAlwaysTaken: boolean;
}

interface Open {
  section: SectionOf<'switch'>;
  at: Approach;
  /** Those of the line that it branches from. */
  rejoins: Rejoin[];
}

const turnedBack = (at: Approach): Approach => ({
  ...at,
  end: waysFrom(at.end).behind,
  leadIn: null,
  isBackwards: !at.isBackwards,
});

export class Branches {
  private readonly open: Open[] = [];
  /** Of the line that is being laid. The last to have left is the first to come back in. */
  rejoins: Rejoin[] = [];

  /** The switch of the branch that is being laid. */
  get innermost(): SectionOf<'switch'> | undefined {
    return this.open.at(-1)?.section;
  }

  /** Returns where the branch starts. */
  enter(section: SectionOf<'switch'>, at: Approach): Approach {
    this.open.push({ section, at, rejoins: this.rejoins });
    this.rejoins = [];
    return section.layout === 'behind' ? turnedBack(at) : { ...at, end: waysFrom(at.end).ahead };
  }

  /** Returns where the line that it left goes on. */
  leave(): Approach | null {
    const open = this.open.pop();
    if (!open) return null;
    const { section, at, rejoins } = open;
    this.rejoins = rejoins;
    return section.layout === 'deadEnd' ? turnedBack(at) : at;
  }
}
