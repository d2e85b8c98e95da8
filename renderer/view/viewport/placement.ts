// What lies over the 3D view is placed one kind at a time, and each keeps clear of the kinds before it.
import { useLayoutEffect } from 'react';
import type { Box2 } from 'three';
import type { Room } from './freePlace';
import { onEachFrame, screen } from './screen';

/** Toolbars, cards and notices come before them all. */
const PLACEMENT_ORDER = [
  'points',
  'knobs',
  'clashes',
  'gaps',
  'findings',
  'blocks',
  'pins',
  'readings',
  'grid',
] as const;

export type OverlayKind = (typeof PLACEMENT_ORDER)[number];

/** Places the elements of one kind, and returns the boxes that they take. */
type Placer = (room: Room) => Box2[];

const placers = new Map<OverlayKind, Placer>();
const boxes = new Map<OverlayKind, Box2[]>();
let panels: readonly Box2[] = [];

function roomFor(kind: OverlayKind): Room {
  const earlier = PLACEMENT_ORDER.slice(0, PLACEMENT_ORDER.indexOf(kind)).flatMap((each) => boxes.get(each) ?? []);
  return { width: screen.width, height: screen.height, taken: [...panels, ...earlier] };
}

function layOutFrom(first: OverlayKind): void {
  for (const kind of PLACEMENT_ORDER.slice(PLACEMENT_ORDER.indexOf(first)))
    boxes.set(kind, placers.get(kind)?.(roomFor(kind)) ?? []);
}

onEachFrame(() => layOutFrom(PLACEMENT_ORDER[0]));

export function setPanels(covered: readonly Box2[]): void {
  panels = covered;
  layOutFrom(PLACEMENT_ORDER[0]);
}

/** Calls `place` after each render, whenever the scene is drawn, and whenever an earlier kind changes. */
export function usePlacement(kind: OverlayKind, place: Placer): void {
  useLayoutEffect(() => {
    placers.set(kind, place);
    layOutFrom(kind);
  });
  useLayoutEffect(
    () => () => {
      placers.delete(kind);
      // The later kinds may be in the middle of a render, or unmounting too.
      queueMicrotask(() => layOutFrom(kind));
    },
    [kind],
  );
}
