// The one table of bones that holds a network's segments, and after them the legs of its route.
import { type Carriage, carry, type Direction, type Lap, type Leg } from '../../dynamics';
import { BONE_STRIDE, type Bones, type Copy, createBones, Frame, type Span, writeBone } from '../../geometry';
import { type RouteStep, reversesTrain, type Stretch } from './planRoute';
import { frameOnSegment, type Segment } from './segments';

/** Between two legs. A train's nose and tail overhang the end of one by less than half of it. */
const LEG_GAP_M = 16;

/** Rails in the table. The segments themselves are placed as their own copies. */
interface Placed extends Copy {
  carriage?: number;
}

const spanOver = (placed: readonly Span[]): Span => ({
  startM: Math.min(...placed.map(({ startM }) => startM)),
  endM: Math.max(...placed.map(({ endM }) => endM)),
});

export class RouteTable {
  private readonly copies: Placed[] = [];
  private readonly lengthM: number;
  private endM: number;

  constructor(
    private readonly segments: readonly Segment[],
    private readonly carriages: readonly Carriage[],
    private readonly isClosed: boolean,
  ) {
    this.lengthM = this.endM = segments[segments.length - 1].endM;
    // What reads a little past the end of a circuit finds its start, as it does on plain track.
    if (isClosed) this.place({ kind: 'ride', segment: segments[0], isAgainst: false }, 1);
  }

  /** `closes` is whether another lap follows. A circuit's lap starts on its last segment, and ends on its first. */
  addLap(planned: readonly RouteStep[], isWhole: boolean, closes: boolean): Lap {
    const own = (segment: Segment): Stretch => ({ kind: 'ride', segment, isAgainst: false });
    const before = this.isClosed ? [own(this.segments[this.segments.length - 1])] : [];
    const steps = [...before, ...planned, ...(this.isClosed && isWhole ? [own(this.segments[0])] : [])];
    const legs: Leg[] = [];
    let direction: Direction = 1;
    for (let first = 0; first < steps.length; ) {
      const found = steps.findIndex(({ kind }, index) => index >= first && kind !== 'ride' && kind !== 'cross');
      const end = found < 0 ? steps.length : found;
      const { placed, ...leg } = this.addLeg(steps.slice(first, end), direction);
      const change = steps[end];
      const shared = spanOver(placed.slice(change ? -1 : -2));
      const entry = first > 0 || this.isClosed ? spanOver(placed.slice(0, first > 0 ? 1 : 2)) : null;
      let exit: Leg['exit'] = closes ? { kind: 'lap', shared } : null;
      if (change?.kind === 'carriage') exit = { kind: 'carriage', shared, carriage: change.carriage };
      if (change?.kind === 'dead-end' || change?.kind === 'rollback') exit = { kind: change.kind, shared };
      legs.push({ ...leg, ...spanOver(placed), direction, entry, exit });
      if (change && reversesTrain(change)) direction = direction > 0 ? -1 : 1;
      first = end + 1;
    }
    return { legs, startM: legs[0].startM + (before[0] ? before[0].segment.endM - before[0].segment.startM : 0) };
  }

  /**
   * A train's front car is always the furthest along the table, so a leg that is ridden backwards is laid from its end.
   */
  private addLeg(steps: readonly RouteStep[], direction: Direction): Pick<Leg, 'crossings'> & { placed: Placed[] } {
    this.endM += LEG_GAP_M;
    const [placed, crossings]: [Placed[], Leg['crossings']] = [[], []];
    for (const step of direction > 0 ? steps : steps.toReversed()) {
      if (step.kind === 'ride') placed.push(this.place(step, direction));
      if (step.kind === 'cross')
        crossings.push({ switch: step.switch, way: step.way, isFacing: step.isFacing, atM: this.endM });
    }
    return direction > 0 ? { placed, crossings } : { placed: placed.reverse(), crossings: crossings.reverse() };
  }

  private place({ segment, isAgainst, carriage }: Stretch, direction: Direction): Placed {
    const startM = this.endM;
    this.endM += segment.endM - segment.startM;
    const copy = { segment: segment.index, isReversed: isAgainst !== direction < 0, startM, endM: this.endM, carriage };
    this.copies.push(copy);
    return copy;
  }

  bones(spacingM: number): Bones {
    const own = this.segments.map(
      ({ index, startM, endM }): Placed => ({ segment: index, isReversed: false, startM, endM }),
    );
    const all = [...own, ...this.copies];
    const count = Math.ceil((this.endM + LEG_GAP_M / 2) / spacingM) + 1;
    const data = new Float64Array(count * BONE_STRIDE);
    const frame = new Frame();
    let index = 0;
    for (let bone = 0; bone < count; bone++) {
      const atM = bone * spacingM;
      while (index + 1 < all.length && atM > (all[index].endM + all[index + 1].startM) / 2) index++;
      this.frameOn(all[index], atM, frame);
      writeBone(data, bone, frame);
    }
    const routing = {
      segments: own.map(({ startM, endM }) => ({ startM, endM })),
      copies: this.copies.map(({ carriage: _carriage, ...copy }) => copy),
    };
    return createBones(data, spacingM, this.lengthM, this.isClosed, routing);
  }

  private frameOn({ segment, isReversed, startM, endM, carriage }: Placed, atM: number, out: Frame): void {
    frameOnSegment(this.segments[segment], isReversed ? endM - atM : atM - startM, out);
    if (isReversed) out.turnRound();
    const motion = carriage === undefined ? null : this.carriages[carriage].motion;
    if (motion) carry(out, motion, 1);
  }
}
