// How far apart two places are along a coaster's rails. Those that are close that way are bound to be close in space,
// and so are no obstacle to each other.
import type { RailEnd, Switch } from '../../dynamics';
import { apartM, Frame, frameAt, isOnSpan, type Span, sectionIndexAt, segmentsOf } from '../../geometry';
import type { Rails } from './occupiedSpans';

/** The ends of the segments are numbered: 2i for the start of the i-th, and 2i + 1 for its end. */
type EndIndex = number;

const farEnd = (end: EndIndex): EndIndex => end ^ 1;

export class RailGraph {
  private readonly segments: Span[];
  /** For each end of fixed rails, those that a train can pass to from it. */
  private readonly joined: EndIndex[][];
  /** By the index of a moving segment: the ends that it meets, in any of its places. */
  private readonly met = new Map<number, EndIndex[]>();
  /** For each end that has been asked about: from entering by it to entering by each other end. */
  private readonly onwardsM: number[][] = [];

  constructor(private readonly rails: Rails) {
    const { bones, network } = rails;
    // Those with no length count too, since they join the junctions on either side of them.
    this.segments = bones.routing?.segments ?? segmentsOf(bones);
    this.joined = this.segments.flatMap(() => [[], []]);
    for (const carriage of network?.carriages ?? []) {
      const stored = carriage.storage.map((span) => this.endNearest(span, carriage));
      this.met.set(this.segmentAt(carriage.startM), stored);
    }
    for (const join of network?.joins ?? []) {
      const ends = join.map((end) => this.indexOf(end));
      for (const [end, other] of [ends, ends.toReversed()]) {
        const met = this.met.get(end >> 1);
        if (met) met.push(other);
        else this.joined[end].push(other);
      }
    }
  }

  /** As a train would go, without turning back or crossing moving track. Infinity if there is no such way. */
  apartM(oneM: number, otherM: number): number {
    if (!this.rails.network) return apartM(this.rails.bones, oneM, otherM);
    const segment = this.segmentAt(oneM);
    let leastM = segment === this.segmentAt(otherM) ? Math.abs(oneM - otherM) : Infinity;
    for (const exit of [2 * segment, 2 * segment + 1]) {
      for (const entry of this.joined[exit]) {
        leastM = Math.min(leastM, this.fromEndM(exit, oneM) + this.beyondM(entry, otherM));
      }
    }
    return leastM;
  }

  /** Whether a place lies on a span, or within `marginM` of its ends. */
  isOnSpan(span: Span, atM: number, marginM: number): boolean {
    if (!this.rails.network) return isOnSpan(this.rails.bones, span, atM, marginM);
    const apartM = (endM: number): number =>
      this.isMoving(atM) ? this.apartFromMovingM(atM, endM) : this.apartM(atM, endM);
    return (atM >= span.startM && atM <= span.endM) || Math.min(apartM(span.startM), apartM(span.endM)) <= marginM;
  }

  isMoving(atM: number): boolean {
    return this.met.has(this.segmentAt(atM));
  }

  /**
   * From a place on moving track to its nearer end, and on from the end of any rails that it meets. A turntable swings
   * each of its ends past all of those.
   */
  apartFromMovingM(movingM: number, otherM: number): number {
    const segment = this.segmentAt(movingM);
    if (segment === this.segmentAt(otherM)) return 0;
    const toEndM = Math.min(this.fromEndM(2 * segment, movingM), this.fromEndM(2 * segment + 1, movingM));
    return toEndM + Math.min(...(this.met.get(segment) ?? []).map((entry) => this.beyondM(entry, otherM)));
  }

  /** Whether two places are on the two heels of a switch, within its fouling length and `marginM` more. */
  areOnOneSwitch(oneM: number, otherM: number, marginM = 0): boolean {
    const { network } = this.rails;
    if (!network) return false;
    const liesBetween = ({ heels, fouled }: Switch): boolean => {
      const reachM = marginM + Math.max(...Object.values(fouled).map(({ startM, endM }) => endM - startM));
      const isOn = (heel: RailEnd, atM: number): boolean => this.beyondM(this.indexOf(heel), atM) <= reachM;
      return (
        (isOn(heels.main, oneM) && isOn(heels.branch, otherM)) || (isOn(heels.branch, oneM) && isOn(heels.main, otherM))
      );
    };
    return network.switches.some(liesBetween);
  }

  /** The segment that holds a place, or else the nearest. */
  private segmentAt(atM: number): number {
    const index = sectionIndexAt(this.segments, atM);
    const [before, segment] = [this.segments[index - 1], this.segments[index]];
    return before && atM - before.endM < segment.startM - atM ? index - 1 : index;
  }

  /** The end of a storage track that faces its table. */
  private endNearest({ startM, endM }: Span, table: Span): EndIndex {
    const [start, end, middle] = [startM, endM, (table.startM + table.endM) / 2].map(
      (atM) => frameAt(this.rails.bones, atM, new Frame()).position,
    );
    return 2 * this.segmentAt(startM) + Number(end.distanceTo(middle) < start.distanceTo(middle));
  }

  private indexOf({ atM, inward }: RailEnd): EndIndex {
    return 2 * this.segmentAt(atM) + Number(inward < 0);
  }

  private fromEndM(end: EndIndex, atM: number): number {
    const { startM, endM } = this.segments[end >> 1];
    return Math.max(0, end & 1 ? endM - atM : atM - startM);
  }

  /** From entering by an end to a place, or to the same place from the other end of moving track. */
  private beyondM(entry: EndIndex, atM: number): number {
    this.onwardsM[entry] ??= this.shortestFrom(entry);
    const segment = this.segmentAt(atM);
    const [toStartM, toEndM] = [this.onwardsM[entry][2 * segment], this.onwardsM[entry][2 * segment + 1]];
    const [fromStartM, fromEndM] = [this.fromEndM(2 * segment, atM), this.fromEndM(2 * segment + 1, atM)];
    return this.met.has(segment)
      ? Math.min(toStartM, toEndM) + Math.min(fromStartM, fromEndM)
      : Math.min(toStartM + fromStartM, toEndM + fromEndM);
  }

  private shortestFrom(entry: EndIndex): number[] {
    const distancesM = this.joined.map((_, end) => (end === entry ? 0 : Infinity));
    // An array's loop also visits what is added to it.
    const reached = [entry];
    for (const end of reached) {
      const { startM, endM } = this.segments[end >> 1];
      for (const next of this.joined[farEnd(end)]) {
        if (distancesM[end] + endM - startM >= distancesM[next]) continue;
        distancesM[next] = distancesM[end] + endM - startM;
        reached.push(next);
      }
    }
    return distancesM;
  }
}
