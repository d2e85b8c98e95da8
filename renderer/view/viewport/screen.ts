// The link between the 3D scene and the page elements that lie over it.
import { useLayoutEffect } from 'react';
import { type Camera, PerspectiveCamera, Raycaster, Vector2, Vector3 } from 'three';

/** The camera and size of the frame that was last drawn. */
export const screen: { camera: Camera; width: number; height: number } = {
  camera: new PerspectiveCamera(),
  width: 900,
  height: 560,
};

const listeners = new Set<() => void>();
const projected = new Vector3();

export function announceFrame(camera: Camera, width: number, height: number): void {
  camera.updateMatrixWorld();
  Object.assign(screen, { camera, width, height });
  for (const listener of listeners) listener();
}

/** Returns a function that stops listening. */
export function onEachFrame(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Calls `place` after each render, and whenever the scene is drawn. */
export function useEachFrame(place: () => void): void {
  useLayoutEffect(() => {
    place();
    return onEachFrame(place);
  });
}

/** Pixels from the view's top left corner; null behind the camera. */
export function toScreen(point: Vector3, out = new Vector2()): Vector2 | null {
  projected.copy(point).project(screen.camera);
  if (Math.abs(projected.z) > 1) return null;
  return out.set(((projected.x + 1) * screen.width) / 2, ((1 - projected.y) * screen.height) / 2);
}

/** How much a pixel spans at a place. It is below 0 behind a perspective camera. */
export function metresPerPxAt(point: Vector3): number {
  const { camera, height } = screen;
  const depth =
    camera instanceof PerspectiveCamera ? -projected.copy(point).applyMatrix4(camera.matrixWorldInverse).z : 1;
  return (2 * depth) / (camera.projectionMatrix.elements[5] * height);
}

/** An event's place in the view, which `stage` fills. */
export function pointerIn(stage: Element, { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Vector2 {
  const { left, top } = stage.getBoundingClientRect();
  return new Vector2(clientX - left, clientY - top);
}

export function isOnScreen(point: Vector3, marginPx = 0): boolean {
  const at = toScreen(point);
  return at !== null && Math.min(at.x, at.y, screen.width - at.x, screen.height - at.y) >= marginPx;
}

export function rayThrough({ x, y }: Vector2): Raycaster['ray'] {
  const raycaster = new Raycaster();
  raycaster.setFromCamera(new Vector2((2 * x) / screen.width - 1, 1 - (2 * y) / screen.height), screen.camera);
  return raycaster.ray;
}

/** Moves an element's origin to a place on the screen, or hides it. */
export function placeAt(element: HTMLElement | null, at: Vector2 | null): void {
  if (!element) return;
  element.style.visibility = at ? '' : 'hidden';
  if (at) element.style.translate = `${at.x.toFixed(1)}px ${at.y.toFixed(1)}px`;
}

/** The same for an element with a stem, whose style draws that along `--angle` for `--stem`. */
export function placeOnStem(element: HTMLElement | null, anchor: Vector2 | null, end: Vector2 | null): void {
  placeAt(element, end && anchor);
  if (!element || !anchor || !end) return;
  const stem = end.clone().sub(anchor);
  element.style.setProperty('--angle', `${stem.angle()}rad`);
  element.style.setProperty('--stem', `${stem.length()}px`);
  // A longer stem passes under what is on the shorter ones.
  element.style.setProperty('--layer', `${-Math.round(stem.length())}`);
}
