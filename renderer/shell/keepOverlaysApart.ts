// Notices keep clear of the 3D view's toolbars, cards and instruments, and its handles and labels keep clear of both.
import { Box2, Vector2 } from 'three';
import { setPanels } from '../view/viewport/placement';
import { columnFor, columnsIn } from './noticePlaces';

const PANELS = '.viewport :is(.glass, .hud-panel), .recording-panes :is(.transport, .recording-pane)';
/** A recording that is shown alone lies over the 3D view. */
const VIEWS = '.viewport, .recording-panes';

const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];

function boxOf(element: Element): Box2 {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return new Box2(new Vector2(left, top), new Vector2(right, bottom));
}

const isShown = (element: HTMLElement): boolean => element.checkVisibility({ visibilityProperty: true });

function placeNotices(stack: HTMLElement, view: Box2, panels: Box2[]): void {
  const heightAtPx = (widthPx: number): number => {
    Object.assign(stack.style, { width: `${widthPx}px`, maxHeight: '' });
    return stack.offsetHeight;
  };
  const { min, max } = columnFor(columnsIn(view, panels), heightAtPx) ?? view;
  stack.dataset.isCut = String(heightAtPx(max.x - min.x) > max.y - min.y);
  Object.assign(stack.style, { left: `${min.x}px`, top: `${min.y}px`, maxHeight: `${max.y - min.y}px` });
}

function layOut(): void {
  const view = boxOf(all(VIEWS).at(-1) ?? document.body);
  const panels = all(PANELS).filter(isShown).map(boxOf);
  const stack = document.querySelector<HTMLElement>('.notices:not(:empty)');
  if (stack) placeNotices(stack, view, panels);
  const toView = view.min.clone().negate();
  setPanels([...panels, ...all('.notice').map(boxOf)].map((box) => box.translate(toView)));
}

/** The page is measured only when one of them comes, goes or changes size. Returns a function that stops it. */
export function keepOverlaysApart(): () => void {
  const sizes = new ResizeObserver(layOut);
  let known: HTMLElement[] = [];
  const look = (): void => {
    const present = all(`${VIEWS}, ${PANELS}, .notice`);
    if (present.length === known.length && present.every((element, index) => element === known[index])) return;
    known = present;
    // Observing fires at once, before the next paint. Notices are not observed, since `layOut` resizes them.
    sizes.disconnect();
    for (const element of [document.body, ...all(`${VIEWS}, ${PANELS}`)]) sizes.observe(element);
  };
  const changes = new MutationObserver(look);
  changes.observe(document.body, { childList: true, subtree: true });
  look();
  return () => {
    changes.disconnect();
    sizes.disconnect();
  };
}
