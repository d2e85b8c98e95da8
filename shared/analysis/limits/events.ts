// One fault in the track is felt in many seats and may break several rules. It is still one event.
import { type Breach, type LimitRule, shareOfLimit } from './breach';

/** A breach, and the span that it covers along the track or, for a recording, in time. */
export interface Placed {
  breach: Breach;
  from: number;
  to: number;
}

export interface LimitEvent<Item extends Placed> {
  worst: Item;
  members: Item[];
}

/** Too much force by one rule is often too much by the next as well. The first of these names the event. */
const TOO_MUCH_FORCE: LimitRule[] = ['duration', 'after-airtime', 'combined', 'impact'];

function isOneKind(named: Breach, other: Breach): boolean {
  const areBothForce = TOO_MUCH_FORCE.includes(named.rule) && TOO_MUCH_FORCE.includes(other.rule);
  if (!areBothForce && named.rule !== other.rule) return false;
  const areOpposite = named.unit === 'g' && other.unit === 'g' && named.value * other.value < 0;
  if (areBothForce && areOpposite) return false;
  return named.axes.some((axis) => other.axes.includes(axis));
}

/** Gathers breaches of one kind whose spans come within `gap` of an event's worst, and returns the events in order. */
export function eventsOf<Item extends Placed>(items: readonly Item[], gap: number): LimitEvent<Item>[] {
  const rank = ({ breach }: Item): number => TOO_MUCH_FORCE.indexOf(breach.rule);
  const worstFirst = items.toSorted((a, b) => rank(a) - rank(b) || shareOfLimit(b.breach) - shareOfLimit(a.breach));
  const events: LimitEvent<Item>[] = [];
  for (const item of worstFirst) {
    const event = events.find(
      ({ worst }) => item.from <= worst.to + gap && worst.from <= item.to + gap && isOneKind(worst.breach, item.breach),
    );
    if (event) event.members.push(item);
    else events.push({ worst: item, members: [item] });
  }
  return events.sort((a, b) => a.worst.breach.worstS - b.worst.breach.worstS);
}
