import { listenToWheel } from './wheel';

const isField = (target: EventTarget | null): boolean => target instanceof Element && target.matches('input, textarea');

/** A ref for a view or plot, over which a pinch never zooms the page and the right button opens no browser's menu. */
export function withoutBrowserGestures(view: Element | null): (() => void) | undefined {
  if (!view) return undefined;
  const listening = new AbortController();
  const early = { capture: true, signal: listening.signal };
  // Windows opens the menu where the button comes up, which after a drag may be outside the view.
  let wasPressedHere = false;
  const notePress = ({ target, button }: PointerEvent): void => {
    wasPressedHere = button !== 0 && view.contains(target as Node) && !isField(target);
  };
  const refuseMenu = (event: MouseEvent): void => {
    if (wasPressedHere || (view.contains(event.target as Node) && !isField(event.target))) event.preventDefault();
    wasPressedHere = false;
  };
  window.addEventListener('pointerdown', notePress, early);
  window.addEventListener('contextmenu', refuseMenu, listening);
  const stopRefusingPinch = listenToWheel(view, (event) => event.ctrlKey && event.preventDefault());
  return () => {
    listening.abort();
    stopRefusingPinch();
  };
}
