// The rails that move, each with what moves it.
import type { TrackStyle } from '../../design';
import type { Network, Train, Way } from '../../dynamics';
import type { Bones, Span } from '../../geometry';
import { IN_LINE_AT, type SwitchTable, switchTablesOf, WAYS } from '../../structure';
import type { Mover } from '../builder/mover';

/** A sliver of rail that is shorter than this is not cut off. */
const SLIVER_M = 0.02;

export interface NetworkTrack {
  bones: Bones;
  network?: Network;
  train: Train;
}

export interface MovingSpan extends Span {
  sectionId: string;
  mover: Mover;
}

export const moverOfWay = ({ index, motion }: SwitchTable, way: Way): Mover => ({
  of: 'switches',
  index,
  motion,
  builtAt: IN_LINE_AT[way],
});

export function movingRailsOf(track: NetworkTrack, style: TrackStyle): MovingSpan[] {
  const { carriages = [] } = track.network ?? {};
  return [
    ...switchTablesOf({ ...track, trackStyle: style }).flatMap((table) =>
      WAYS.map((way) => ({ ...table.spans[way], sectionId: table.sectionId, mover: moverOfWay(table, way) })),
    ),
    ...carriages.flatMap(({ startM, endM, sectionId, motion }, index): MovingSpan | [] =>
      motion ? { startM, endM, sectionId, mover: { of: 'carriages', index, motion, builtAt: 0 } } : [],
    ),
  ];
}

/** A span in parts that each either stand still or move as one. */
export function cutByMovers(span: Span, moving: readonly MovingSpan[]): (Span & { mover?: Mover })[] {
  const innerM = moving
    .flatMap(({ startM, endM }) => [startM, endM])
    .filter((atM) => atM > span.startM + SLIVER_M && atM < span.endM - SLIVER_M);
  const cutsM = [span.startM, ...new Set(innerM.sort((a, b) => a - b)), span.endM];
  return cutsM.slice(1).map((endM, index) => {
    const middleM = (cutsM[index] + endM) / 2;
    const mover = moving.find((each) => each.startM < middleM && each.endM > middleM)?.mover;
    return { startM: cutsM[index], endM, mover };
  });
}
