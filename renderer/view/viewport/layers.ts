// What lies over the 3D view is placed layer by layer, and each keeps clear of the layers before it.
import { useLayoutEffect } from 'react';
import type { Box2 } from 'three';
import type { Room } from './freePlace';
import { onEachFrame, screen } from './screen';

/** Toolbars, cards and notices come before them all. */
const LAYERS = ['points', 'knobs', 'findings', 'pins', 'readings', 'grid'] as const;

type Layer = (typeof LAYERS)[number];

/** Places a layer's elements, and returns the boxes that they take. */
type Placer = (room: Room) => Box2[];

const placers = new Map<Layer, Placer>();
const boxes = new Map<Layer, Box2[]>();
let panels: readonly Box2[] = [];

export function roomFor(layer: Layer): Room {
  const earlier = LAYERS.slice(0, LAYERS.indexOf(layer)).flatMap((each) => boxes.get(each) ?? []);
  return { width: screen.width, height: screen.height, taken: [...panels, ...earlier] };
}

function layOutFrom(first: Layer): void {
  for (const layer of LAYERS.slice(LAYERS.indexOf(first))) boxes.set(layer, placers.get(layer)?.(roomFor(layer)) ?? []);
}

onEachFrame(() => layOutFrom(LAYERS[0]));

export function setPanels(covered: readonly Box2[]): void {
  panels = covered;
  layOutFrom(LAYERS[0]);
}

/** Calls `place` after each render, whenever the scene is drawn, and whenever an earlier layer changes. */
export function useLayer(layer: Layer, place: Placer): void {
  useLayoutEffect(() => {
    placers.set(layer, place);
    layOutFrom(layer);
  });
  useLayoutEffect(
    () => () => {
      placers.delete(layer);
      // The later layers may be in the middle of a render, or on their way out too.
      queueMicrotask(() => layOutFrom(layer));
    },
    [layer],
  );
}
