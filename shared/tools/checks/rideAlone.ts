import type { Track } from '../../build';
import type { TrackDesign } from '../../design';
import { courseOf, type Run, simulate } from '../../dynamics';
import { copiesOf, type Span } from '../../geometry';
import type { Ground } from '../../site';

/** Of two ways that trains take in turn, the one that goes over some rails. Null if both do, or neither. */
export function soleLapOver({ bones, network }: Pick<Track, 'bones' | 'network'>, span: Span): number | null {
  const second = network?.laps.at(1);
  if (!second || !bones.routing) return null;
  const laps = new Set(copiesOf(bones.routing, span).map(({ startM }) => Number(startM >= second.legs[0].startM)));
  return laps.size === 1 ? [...laps][0] : null;
}

/** 1 for rails that only every other train takes, and otherwise 0. */
export const lapOver = (track: Track, span: Span): number => soleLapOver(track, span) ?? 0;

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
