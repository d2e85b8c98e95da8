// One fault in the track is felt in many seats and may break several rules. It is still one event.
import { type Breach, type LimitRule, shareOfLimit } from './breach';

/** Breaches this close in time are one event. */
const ONE_EVENT_S = 0.1;

export interface LimitEvent<Item> {
  worst: Item;
  members: Item[];
}

/**
 * An excessive force often breaks several of these rules at once. The event is named after the first that it breaks.
 */
const TOO_MUCH_FORCE: LimitRule[] = ['duration', 'after-airtime', 'combined', 'impact'];

function isOneKind(named: Breach, other: Breach): boolean {
  const areBothForce = TOO_MUCH_FORCE.includes(named.rule) && TOO_MUCH_FORCE.includes(other.rule);
  if (!areBothForce && named.rule !== other.rule) return false;
  const areOpposite = named.unit === 'g' && other.unit === 'g' && named.value * other.value < 0;
  if (areBothForce && areOpposite) return false;
  return named.axes.some((axis) => other.axes.includes(axis));
}

function areAtOneTime(one: Breach, other: Breach): boolean {
  return one.startS <= other.endS + ONE_EVENT_S && other.startS <= one.endS + ONE_EVENT_S;
}

/**
 * Groups breaches of one kind with the worst of them, and returns the events in order. Every row feels a brake at one
 * time but in different places, and a kink in one place but at different times, so a match in either counts.
 */
export function eventsOf<Item extends { breach: Breach }>(
  items: readonly Item[],
  areInOnePlace: (one: Item, other: Item) => boolean = () => false,
): LimitEvent<Item>[] {
  const worstFirst = items
    .map((item) => ({ item, rank: TOO_MUCH_FORCE.indexOf(item.breach.rule), share: shareOfLimit(item.breach) }))
    .sort((a, b) => a.rank - b.rank || b.share - a.share);
  const events: LimitEvent<Item>[] = [];
  for (const { item } of worstFirst) {
    const event = events.find(
      ({ worst }) =>
        (areAtOneTime(worst.breach, item.breach) || areInOnePlace(worst, item)) && isOneKind(worst.breach, item.breach),
    );
    if (event) event.members.push(item);
    else events.push({ worst: item, members: [item] });
  }
  return events.sort((a, b) => a.worst.breach.worstS - b.worst.breach.worstS);
}
