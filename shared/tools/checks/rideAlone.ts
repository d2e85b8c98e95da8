import type { Track } from '../../build';
import type { TrackDesign } from '../../design';
import { courseOf, type Run, simulate } from '../../dynamics';
import { copiesOf, type Span } from '../../geometry';
import type { Ground } from '../../site';

/** 1 for rails that only every other train takes, and otherwise 0. */
export function lapOver({ bones, network }: Track, span: Span): number {
  const second = network?.laps.at(1);
  const copies = second && bones.routing ? copiesOf(bones.routing, span) : [];
  return Number(copies.length > 0 && copies.every(({ startM }) => second && startM >= second.legs[0].startM));
}

/** One train from its station, as far as it gets. Of two ways that are used in turn, it goes `over` a span. */
export function rideAlone({ train, start }: TrackDesign, track: Track, ground?: Ground, over?: Span): Run {
  return simulate(courseOf(track, ground), {
    train,
    startSpeedMps: start.speedMps,
    startsInStation: true,
    endsAtRollback: true,
    lap: over && lapOver(track, over),
  });
}
