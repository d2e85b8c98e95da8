// The ends of rails that meet at each junction.
import { type RailEnd, type Switch, seatLeftM, type Train, type Way } from '../../dynamics';
import { Frame, type Span } from '../../geometry';
import { leavesByNearEnd } from './junctions';
import { frameOnSegment, type Junction, type Line, type Segment } from './segments';

/** Two trains can pass once their rails are this far apart, or further for a wide train. */
const PASSING_M = 4.5;
/** From an outer seat to the edge of its rider's reach, with room to spare. */
const BESIDE_SEAT_M = 1.5;
/** Rails that stay together for longer than this are no longer a switch, but a clash. */
const LONGEST_SWITCH_M = 60;
const STEP_M = 0.5;

interface End {
  segment: Segment;
  inward: RailEnd['inward'];
}

const startOf = (segment: Segment): End => ({ segment, inward: 1 });
const endOf = (segment: Segment): End => ({ segment, inward: -1 });
const railEndOf = ({ segment, inward }: End): RailEnd => ({ atM: inward > 0 ? segment.startM : segment.endM, inward });
const lengthOf = ({ segment }: End): number => segment.endM - segment.startM;

function spanFrom(end: End, wantedM: number): Span {
  const { atM, inward } = railEndOf(end);
  const farM = atM + inward * Math.min(wantedM, lengthOf(end));
  return { startM: Math.min(atM, farM), endM: Math.max(atM, farM) };
}

/** How far the two ways run before a train on one would clear a train on the other. */
function foulingLengthM(heels: End[], train: Train): number {
  const wantedM = Math.max(PASSING_M, 2 * (seatLeftM(train, 0) + BESIDE_SEAT_M));
  const frames = [new Frame(), new Frame()];
  let intoM = 0;
  for (; intoM < LONGEST_SWITCH_M; intoM += STEP_M) {
    const [one, other] = heels.map(
      (heel, index) =>
        frameOnSegment(heel.segment, heel.inward > 0 ? intoM : lengthOf(heel) - intoM, frames[index]).position,
    );
    if (one.distanceTo(other) >= wantedM) break;
  }
  return intoM;
}

/** Gathers the switches, joins and buffers of a line and all its branches. */
export class Junctions {
  readonly switches: Switch[] = [];
  readonly joins: [RailEnd, RailEnd][] = [];
  readonly buffers: RailEnd[] = [];
  readonly indices = new Map<Junction, number>();

  constructor(
    main: Line,
    isClosed: boolean,
    private readonly train: Train,
  ) {
    this.addLine(main);
    if (isClosed) this.join(endOf(main.segments[main.segments.length - 1]), startOf(main.segments[0]));
  }

  private addLine({ segments, junctions }: Line): void {
    junctions.forEach((junction, index) => {
      const [before, next] = [endOf(segments[index]), segments[index + 1]];
      if (junction.kind === 'moving') {
        this.join(before, startOf(junction.segment));
        this.join((leavesByNearEnd(junction.section) ? startOf : endOf)(junction.segment), startOf(next));
      } else if (junction.kind === 'merge') {
        const tip = junction.fork?.branch.segments.at(-1);
        if (tip) this.addSwitch(junction, startOf(next), { main: before, branch: endOf(tip) });
        else this.join(before, startOf(next));
      } else {
        const { branch, section } = junction;
        const first = startOf(branch.segments[0]);
        if (!next) this.join(before, first);
        else if (section.layout === 'ahead') this.addSwitch(junction, before, { main: startOf(next), branch: first });
        else if (section.layout === 'behind') this.addSwitch(junction, startOf(next), { main: before, branch: first });
        else this.addSwitch(junction, first, { main: before, branch: startOf(next) });
        this.addLine(branch);
        const rejoins = junctions.some((other) => other.kind === 'merge' && other.fork === junction);
        if (next && !rejoins) this.buffers.push(railEndOf(endOf(branch.segments[branch.segments.length - 1])));
      }
    });
  }

  private join(one: End, other: End): void {
    this.joins.push([railEndOf(one), railEndOf(other)]);
  }

  private addSwitch(
    junction: Exclude<Junction, { kind: 'moving' }>,
    toe: End,
    { main, branch }: Record<Way, End>,
  ): void {
    const foulingM = foulingLengthM([main, branch], this.train);
    this.indices.set(junction, this.switches.length);
    this.switches.push({
      sectionId: junction.section.id,
      moveS: junction.section.moveS,
      toe: railEndOf(toe),
      heels: { main: railEndOf(main), branch: railEndOf(branch) },
      fouled: { main: spanFrom(main, foulingM), branch: spanFrom(branch, foulingM) },
    });
    this.join(toe, main);
    this.join(toe, branch);
  }
}
